package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.processor.model.EntityFilter;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Shorthands for JavaPoet that all the writers share. */
final class Poet {
  private Poet() {}

  static ClassName type(Name name) {
    List<String> names = name.simpleNames();
    return ClassName.get(
        name.packageName(), names.get(0), names.subList(1, names.size()).toArray(String[]::new));
  }

  static ClassName generated(Name name, String suffix) {
    return type(name.generated(suffix));
  }

  static ClassName descriptor(Name name) {
    return type(name.descriptor());
  }

  static ClassName view(Name fragment, boolean writes) {
    return generated(fragment, writes ? "Ref" : "View");
  }

  static ClassName columns(Name fragment, boolean writes) {
    return writable(generated(fragment, "Columns"), writes);
  }

  static ClassName lookup(Name fragment, boolean writes) {
    return writable(generated(fragment, "Lookup"), writes);
  }

  private static ClassName writable(ClassName reader, boolean writes) {
    return writes ? reader.nestedClass("Writable") : reader;
  }

  /** The class that holds a data type's arrays. */
  static ClassName column(Name data) {
    return generated(data, "_Column");
  }

  /** The type through which generated code reaches a fragment's values. */
  static ClassName table(boolean isSparse) {
    return isSparse ? Api.SPARSE_TABLE : Api.TABLE;
  }

  /** The method of the wiring that gives that table. */
  static String tableRequest(boolean isSparse, boolean writes) {
    return (writes ? "write" : "read") + (isSparse ? "Sparse" : "");
  }

  static TypeName consumerOf(TypeName type) {
    return ParameterizedTypeName.get(
        ClassName.get(Consumer.class), WildcardTypeName.supertypeOf(type));
  }

  /** The modifiers that give a generated member its declaration's visibility. */
  static Modifier[] visibility(Header header) {
    return header.isPublic() ? new Modifier[] {Modifier.PUBLIC} : new Modifier[0];
  }

  static MethodSpec.Builder method(String name, TypeName returns) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(returns);
  }

  static MethodSpec.Builder override(String name, TypeName returns) {
    return method(name, returns).addAnnotation(Override.class);
  }

  /** An override that takes nothing and returns an expression. */
  static MethodSpec returning(String name, TypeName returns, String format, Object... arguments) {
    return override(name, returns).addStatement("return " + format, arguments).build();
  }

  /** Starts the {@code of(world)} of a lookup, index or named query. */
  static MethodSpec.Builder ofWorld(ClassName type) {
    return method("of", type)
        .addModifiers(Modifier.STATIC)
        .addJavadoc("Returns an instance for use between ticks.\n")
        .addParameter(Api.WORLD, "world");
  }

  static CodeBlock classLiteral(Name name) {
    return CodeBlock.of("$T.class", type(name));
  }

  static CodeBlock classLiterals(List<Name> names, Function<Name, CodeBlock> literal) {
    return names.stream().map(literal).collect(CodeBlock.joining(",$W"));
  }

  static CodeBlock strings(List<String> strings, String separator) {
    return strings.stream()
        .map(string -> CodeBlock.of("$S", string))
        .collect(CodeBlock.joining(separator));
  }

  /** Describes a field to the runtime. */
  static CodeBlock field(FieldModel field) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (field.storage() == FieldModel.Storage.ENTITY) {
      code.add("$T.entity($S)", Api.FIELD, field.dotted());
    } else if (field.storage() == FieldModel.Storage.RECORD) {
      code.add("$T.nestedRecord($S)", Api.FIELD, field.dotted());
    } else {
      TypeName type = field.erasure();
      code.add("$T.of($S, $T.class", Api.FIELD, field.dotted(), type);
      // A shrinker renames classes, and removes a values() that only reflection calls.
      if (!type.isPrimitive()) {
        code.add(", $S", simpleName(type));
      }
      if (field.storage() == FieldModel.Storage.ENUM) {
        code.add(", () -> $L()", StaticAccess.member(type, "values"));
      }
      code.add(")");
    }
    field.contents().ifPresent(contents -> code.add("$>$>\n$L$<$<", contents(field, contents)));
    if (field.indexing().isIndexed()) {
      code.add("$Z.indexed()");
    }
    if (field.indexing().onGone() != OnGone.KEEP) {
      code.add("$Z.whenGone($T.$L)", OnGone.class, field.indexing().onGone());
    }
    FieldModel.Saving saving = field.saving();
    if (saving.isTransient()) {
      code.add(".asTransient()");
    }
    if (!saving.formerPaths().isEmpty()) {
      code.add("$Z.formerly($L)", Poet.strings(saving.formerPaths(), ",$W"));
    }
    saving
        .formerConstants()
        .forEach((former, present) -> code.add("$Z.formerConstant($S, $S)", former, present));
    return code.build();
  }

  private static CodeBlock contents(FieldModel field, FieldModel.Contents contents) {
    List<FieldModel> parts = contents.parts();
    List<CodeBlock> arguments = new ArrayList<>();
    if (contents.form() == FieldModel.Form.RECORD) {
      TypeName record = field.type().withoutAnnotations();
      arguments.add(
          CodeBlock.of(
              "($T whole) -> new $T[] {$L}",
              record,
              Object.class,
              parts.stream()
                  .map(part -> Fields.read("whole", part))
                  .collect(CodeBlock.joining(",$W"))));
      arguments.add(
          CodeBlock.of(
              "parts -> new $T($L)",
              record,
              IntStream.range(0, parts.size())
                  .mapToObj(
                      i ->
                          CodeBlock.of(
                              "($T) parts[$L]", parts.get(i).type().withoutAnnotations(), i))
                  .collect(CodeBlock.joining(",$W"))));
    }
    parts.forEach(part -> arguments.add(field(part)));
    return CodeBlock.of(
        ".$LOf($L)",
        contents.form().name().toLowerCase(Locale.ROOT),
        CodeBlock.join(arguments, ",\n"));
  }

  private static String simpleName(TypeName erasure) {
    if (erasure instanceof ArrayTypeName array) {
      return simpleName(array.componentType) + "[]";
    }
    return erasure instanceof ClassName named
        ? named.simpleName()
        : erasure.withoutAnnotations().toString();
  }

  static CodeBlock filter(EntityFilter filter, Function<Name, CodeBlock> literal) {
    CodeBlock.Builder code =
        CodeBlock.builder().add("$T.all($L)", Api.FILTER, classLiterals(filter.all(), literal));
    if (!filter.any().isEmpty()) {
      code.add("$Z.any($L)", classLiterals(filter.any(), literal));
    }
    if (!filter.none().isEmpty()) {
      code.add("$Z.none($L)", classLiterals(filter.none(), literal));
    }
    return code.build();
  }
}
