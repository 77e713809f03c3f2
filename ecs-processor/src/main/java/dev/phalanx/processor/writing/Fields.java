package dev.phalanx.processor.writing;

import com.squareup.javapoet.CodeBlock;
import dev.phalanx.processor.model.FieldModel;

/** Reads and assigns the fields of users' values. */
final class Fields {
  private Fields() {}

  static CodeBlock read(Object owner, FieldModel field) {
    return CodeBlock.of("$L.$L", owner, field.route().read());
  }

  static CodeBlock assign(Object owner, FieldModel field, CodeBlock value) {
    return field
        .route()
        .setter()
        .map(setter -> CodeBlock.of("$L.$L($L)", owner, setter, value))
        .orElseGet(() -> CodeBlock.of("$L = $L", read(owner, field), value));
  }
}
