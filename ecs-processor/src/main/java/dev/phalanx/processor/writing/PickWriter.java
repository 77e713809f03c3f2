package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Parameter;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javax.lang.model.element.Modifier;

/** Writes the part of a named query that takes rows out of their order: singly, or sorted. */
final class PickWriter {
  private final Declaration.Query query;
  private final ClassName self;
  private final ClassName row;
  private final ClassName byEntity;
  private final Map<String, Binding> getters;
  private final ClassScope scope;

  PickWriter(Declaration.Query query, Map<String, Binding> getters) {
    this.query = query;
    this.getters = getters;
    self = Poet.generated(query.name(), "Query");
    row = self.nestedClass("Row");
    byEntity = self.nestedClass(self.simpleName() + "_ByEntity");
    scope = new ClassScope(query.memberNames());
  }

  /** Starts {@code single}, {@code get} and {@code forEachSorted}, without their bodies. */
  static List<MethodSpec.Builder> methods(ClassName row) {
    return List.of(
        Poet.method("single", row)
            .addJavadoc(
                "Returns the only match, as {@link #get} would. Throws if there are more, or none.\n"),
        Poet.method("get", row)
            .addJavadoc(
                "Returns a matching entity's row, which follows the entity and may be kept.\n")
            .addParameter(long.class, "entity"),
        Poet.method("forEachSorted", TypeName.VOID)
            .addJavadoc(
                "Like {@link #forEach}, from the lowest key to the highest. Equal keys keep their order.\n\n@param key is asked once for each entity, before the first is visited\n")
            .addParameter(
                ParameterizedTypeName.get(
                    ClassName.get(ToDoubleFunction.class), WildcardTypeName.supertypeOf(row)),
                "key")
            .addParameter(Poet.consumerOf(row), "action"));
  }

  /** The arguments are those of a row's constructor. */
  void addTo(TypeSpec.Builder type, CodeBlock arguments) {
    List<MethodSpec.Builder> methods = methods(row);
    methods
        .get(0)
        .addStatement("return $T.of(this, selection.single($S))", byEntity, query.name().display());
    methods.get(1).addStatement(chunkOf()).addStatement("return $T.of(this, entity)", byEntity);
    methods
        .get(2)
        .beginControlFlow("if (rowSource == null)")
        .addStatement(
            "rowSource = new $T<>(this::rowIn$L)",
            Api.ROW_SOURCE,
            getters.values().stream()
                .map(getter -> CodeBlock.of(",$W$L", getter.field()))
                .collect(CodeBlock.joining("")))
        .endControlFlow()
        .addStatement("selection.forEachSorted(rowSource, key, action)");
    type.addField(ParameterizedTypeName.get(Api.ROW_SOURCE, row), "rowSource", Modifier.PRIVATE);
    methods.forEach(method -> type.addMethod(method.build()));
    type.addMethod(rowIn(arguments));
    getters.values().forEach(getter -> type.addMethod(valueOf(getter)));
  }

  /** It makes its own instances, so that a program which picks no row never loads it. */
  TypeSpec rowByEntity() {
    ClassName override = scope.type(ClassName.get(Override.class));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(byEntity)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(row)
            .addField(scope.type(self), "query", Modifier.PRIVATE, Modifier.FINAL)
            .addField(long.class, "entity", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(scope.type(self), "query")
                    .addParameter(long.class, "entity")
                    .addStatement("super(null$L)", ", null".repeat(getters.size()))
                    .addStatement("this.query = query")
                    .addStatement("this.entity = entity")
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("of")
                    .addModifiers(Modifier.STATIC)
                    .returns(scope.type(row))
                    .addParameter(scope.type(self), "query")
                    .addParameter(long.class, "entity")
                    .addStatement("return new $T(query, entity)", byEntity)
                    .build())
            .addMethod(
                Poet.method("entity", TypeName.LONG)
                    .addAnnotation(override)
                    .addStatement("return entity")
                    .build());
    getters.forEach(
        (name, getter) ->
            type.addMethod(
                Poet.method(name, QueryWriter.returned(getter, scope))
                    .addAnnotation(override)
                    .addStatement("return query.$LOf(entity)", getter.variable())
                    .build()));
    return type.build();
  }

  private CodeBlock chunkOf() {
    return CodeBlock.of("selection.chunkOf(entity, $S)", query.name().display());
  }

  private MethodSpec rowIn(CodeBlock arguments) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("rowIn")
            .addModifiers(Modifier.PRIVATE)
            .returns(row)
            .addParameter(Api.RAW_CHUNK, "chunk")
            .addParameter(ArrayTypeName.of(Api.CURSOR), "views");
    int index = 0;
    for (Binding getter : getters.values()) {
      method.addCode(getter.declare());
      if (getter.kind() == Parameter.Kind.ROW) {
        method.addStatement("views[$L] = $L", index, getter.variable());
      }
      index++;
    }
    return method.addStatement("return new $T($L)", row, arguments).build();
  }

  private MethodSpec valueOf(Binding getter) {
    boolean isOptional = getter.parameter().isOptional();
    boolean isView = getter.kind() == Parameter.Kind.ROW;
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(getter.variable() + "Of")
            .addModifiers(Modifier.PRIVATE)
            .returns(isOptional ? getter.type().annotated(Api.NULLABLE) : getter.type())
            .addParameter(long.class, "entity");
    if (!isView) {
      return method
          .addStatement("$T chunk = $L", Api.RAW_CHUNK, chunkOf())
          .addCode(getter.declare())
          .addStatement("return $L", getter.variable())
          .build();
    }
    CodeBlock view =
        CodeBlock.of(
            "$L($L, entity)",
            getter.factory(getter.parameter().writes() ? "refOf" : "viewOf"),
            getter.field());
    return isOptional
        ? method
            .addStatement(chunkOf())
            .addStatement("return $L.has(entity) ? $L : null", getter.field(), view)
            .build()
        : method.addStatement("return $L", view).build();
  }
}
