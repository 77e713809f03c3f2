package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Header;
import javax.lang.model.element.Modifier;

/** Writes the lookup of a tag or a shared fragment. */
final class PartLookupWriter {
  private PartLookupWriter() {}

  static TypeSpec.Builder write(Header header) {
    ClassName own = Poet.type(header.name());
    ClassName self = Poet.lookup(header.name(), false);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Poet.visibility(header))
            .addModifiers(Modifier.FINAL)
            .addJavadoc("Asks about any entity's {@link $T}.\n", own)
            .addField(Api.PART_TABLE, "table", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Api.PART_TABLE, "table")
                    .addStatement("this.table = table")
                    .build())
            .addMethod(
                Poet.ofWorld(self)
                    .addStatement(
                        "return new $T($T.of(world).readPart($T.class))", self, Api.WIRING, own)
                    .build())
            .addMethod(
                Poet.method("has", TypeName.BOOLEAN)
                    .addJavadoc("Returns whether an entity is alive and has it.\n")
                    .addParameter(long.class, "entity")
                    .addStatement("return table.has(entity)")
                    .build());
    if (header.role().isShared()) {
      type.addMethod(
          Poet.method("get", own)
              .addJavadoc(
                  "Returns the shared value, to read. Throws for an entity that is dead or has none.\n")
              .addParameter(long.class, "entity")
              .addStatement("return ($T) table.value(entity)", own)
              .build());
    }
    return type;
  }
}
