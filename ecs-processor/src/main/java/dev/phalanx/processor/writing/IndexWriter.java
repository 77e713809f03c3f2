package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Words;
import java.util.function.LongConsumer;
import javax.lang.model.element.Modifier;

/** Writes the class that finds entities by a fragment's {@code @Indexed} fields. */
final class IndexWriter {
  /** The methods that each field gets. No prefix starts another, so no two fields' can clash. */
  enum Search {
    FIRST(
        "firstWith",
        "return $L.first($L)",
        "Returns the first entity with this {@code $L}, or {@code Entities.NONE}."),
    ALL("with", "return $L.all($L)", "Returns the entities with this {@code $L}."),
    COUNT("countWith", "return $L.count($L)", "Counts the entities with this {@code $L}."),
    FOR_EACH(
        "forEachWith",
        "$L.forEach($L, action)",
        "Visits the entities with this {@code $L}, but for those that lose it before their turn.");

    private final String prefix;
    private final String statement;
    private final String javadoc;

    Search(String prefix, String statement, String javadoc) {
      this.prefix = prefix;
      this.statement = statement;
      this.javadoc = javadoc;
    }

    /** Starts the method, without its body. */
    MethodSpec.Builder method(FieldModel field) {
      TypeName returns =
          switch (this) {
            case FIRST -> TypeName.LONG;
            case ALL -> ArrayTypeName.of(TypeName.LONG);
            case COUNT -> TypeName.INT;
            case FOR_EACH -> TypeName.VOID;
          };
      TypeName key = field.erasure();
      MethodSpec.Builder method =
          Poet.method(prefix + Words.capitalize(field.getter()), returns)
              .addJavadoc(javadoc + "\n", field.dotted())
              .addParameter(key.isPrimitive() ? key : key.annotated(Api.NULLABLE), "value");
      return this == FOR_EACH ? method.addParameter(LongConsumer.class, "action") : method;
    }
  }

  private IndexWriter() {}

  static TypeSpec.Builder write(Declaration.Data data) {
    ClassName own = Poet.type(data.name());
    ClassName self = Poet.generated(data.name(), "Index");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Poet.visibility(data.header()))
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                "Finds entities by their {@link $T}, in rising order of their indices.\n", own)
            .addMethod(
                Poet.ofWorld(self)
                    .addStatement("return new $T($T.of(world))", self, Api.WIRING)
                    .build());
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder().addParameter(Api.WIRING, "wiring");
    for (FieldModel field : data.indexed()) {
      String index = "by" + Words.capitalize(field.getter());
      type.addField(Api.INDEX, index, Modifier.PRIVATE, Modifier.FINAL);
      constructor.addStatement(
          "this.$L = wiring.index($T.class, $L)", index, own, data.leaves().indexOf(field));
      CodeBlock key =
          field.storage() == FieldModel.Storage.ENUM
              ? CodeBlock.of("$T.code(value)", Api.FIELD)
              : CodeBlock.of("value");
      for (Search search : Search.values()) {
        type.addMethod(search.method(field).addStatement(search.statement, index, key).build());
      }
    }
    return type.addMethod(constructor.build());
  }
}
