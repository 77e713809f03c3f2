package dev.phalanx.processor.writing;

import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SourceOrder;
import javax.lang.model.element.Modifier;

/** Writes down the order of a type's methods, for subclasses that are compiled later. */
public final class OrderWriter {
  private OrderWriter() {}

  /** Writes the summary class of a base that is no processor. It holds only the order. */
  public static SourceFile write(Name base, SourceOrder order) {
    return SourceFile.of(
        base,
        TypeSpec.interfaceBuilder(Poet.type(base.summary()))
            .addJavadoc("What later compilations need to know of {@code $L}.\n", base.display())
            .addField(constant(order)));
  }

  static FieldSpec constant(SourceOrder order) {
    return FieldSpec.builder(
            String.class, SourceOrder.CONSTANT, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc("The order in which a subclass runs these methods.\n")
        .initializer("$S", order.text())
        .build();
  }
}
