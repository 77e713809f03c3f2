package dev.phalanx.processor.writing;

import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Name;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;

/** Writes the classes whose only use is to steer the compiler. */
public final class MarkerWriter {
  private MarkerWriter() {}

  /** An empty class, whose only use is to make the compiler run another round. */
  public static SourceFile round(Name waiting, int round) {
    return SourceFile.of(
        waiting,
        TypeSpec.classBuilder(Poet.generated(waiting, "_Round" + round))
            .addModifiers(Modifier.FINAL)
            .addJavadoc(
                "Gave other annotation processors a round to write what {@code $L} mentions.\n",
                waiting.display()));
  }

  /** A class whose constants, when they change, make Eclipse compile a top-level type again. */
  public static SourceFile recall(Name marker, Map<String, Integer> constants) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(Poet.type(marker))
            .addModifiers(Modifier.FINAL)
            .addJavadoc("Changes when the IDE has to check a declaration again.\n");
    new TreeMap<>(constants)
        .forEach(
            (name, value) ->
                type.addField(
                    FieldSpec.builder(int.class, name, Modifier.STATIC, Modifier.FINAL)
                        .initializer("$L", value)
                        .build()));
    return SourceFile.of(marker, type);
  }

  /** A class that Eclipse compiles again when any of these changes or goes. */
  public static SourceFile watch(Name schema, List<Name> classes) {
    return SourceFile.of(
        schema,
        TypeSpec.classBuilder(Poet.generated(schema, "_Watch"))
            .addModifiers(Modifier.FINAL)
            .addJavadoc("Makes the IDE write the schema again when one of these changes.\n")
            .addField(
                FieldSpec.builder(Object[].class, "CLASSES", Modifier.STATIC, Modifier.FINAL)
                    .initializer("{$L}", Poet.classLiterals(classes, Poet::classLiteral))
                    .build()));
  }
}
