package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Summary;
import java.util.HexFormat;
import java.util.List;
import javax.lang.model.element.Modifier;

/** A descriptor class under construction, with the parts that all roles share. */
final class Descriptor {
  final TypeSpec.Builder type;

  private final Header header;
  private final Summary summary;

  Descriptor(Header header, Summary summary) {
    this.header = header;
    this.summary = summary;
    this.type =
        TypeSpec.classBuilder(Poet.descriptor(header.name()))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addJavadoc(
                "Describes {@link $T} to schemas and the runtime. Not for hand-written code.\n",
                Poet.type(header.name()));
  }

  /**
   * Makes it a runtime declaration, whose constructor takes these after the class, its name and its
   * fingerprint.
   */
  void extend(ClassName base, List<CodeBlock> arguments) {
    ClassName self = Poet.descriptor(header.name());
    CodeBlock.Builder call =
        CodeBlock.builder()
            .add(
                "super($L, $S, $S, 0x$LL",
                Poet.classLiteral(header.name()),
                header.name().packageName(),
                header.name().display(),
                HexFormat.of().toHexDigits(summary.fingerprint()));
    arguments.forEach(argument -> call.add(",\n$L", argument));
    type.superclass(base)
        .addField(
            FieldSpec.builder(self, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer("new $T()", self)
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement(call.add(")").build())
                .build());
    if (!header.formerNames().isEmpty()) {
      type.addMethod(
          Poet.returning(
              "formerNames",
              ParameterizedTypeName.get(List.class, String.class),
              "$T.of($L)",
              List.class,
              Poet.strings(header.formerNames(), ",$W")));
    }
  }

  /** Makes it a class that only later compilations and generated code look at. */
  void withoutInstance() {
    type.addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
  }

  /** Overrides a method that is false by default. */
  void flag(String method, boolean value) {
    if (value) {
      type.addMethod(Poet.returning(method, TypeName.BOOLEAN, "true"));
    }
  }

  void newInstance(boolean isInstantiable, boolean mayThrow) {
    if (isInstantiable) {
      type.addMethod(
          Poet.override("newInstance", TypeName.OBJECT)
              .addExceptions(mayThrow ? List.of(ClassName.get(Exception.class)) : List.of())
              .addStatement("return new $T()", Poet.type(header.name()))
              .build());
    }
  }

  /** Starts a static method through which other packages' generated code makes an accessor. */
  MethodSpec.Builder factory(String name, ClassName made, TypeName source, String parameter) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Poet.visibility(header))
        .addModifiers(Modifier.STATIC)
        .returns(made)
        .addParameter(source, parameter);
  }

  /** Adds such a method that only passes its argument to the constructor. */
  void passingFactory(String name, ClassName made, TypeName source, String parameter) {
    type.addMethod(
        factory(name, made, source, parameter)
            .addStatement("return new $T($L)", made, parameter)
            .build());
  }
}
