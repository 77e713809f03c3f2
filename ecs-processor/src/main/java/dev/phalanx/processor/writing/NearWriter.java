package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;

/** Writes the cursor of a spatial query. */
final class NearWriter {
  private final Declaration.Query query;
  private final Declaration.Spatial spatial;
  private final ClassName self;

  NearWriter(Declaration.Query query, Declaration.Spatial spatial) {
    this.query = query;
    this.spatial = spatial;
    self = near(query.name());
  }

  static ClassName near(Name query) {
    return Poet.generated(query, "Query").nestedClass("Near");
  }

  /** Starts the query's {@code near(world)}. */
  static MethodSpec.Builder ofWorld(Name query) {
    return Poet.method("near", near(query))
        .addModifiers(Modifier.STATIC)
        .addJavadoc(
            "Returns a cursor for use between ticks. Each search sees the world as it then is.\n")
        .addParameter(Api.WORLD, "world");
  }

  /** Starts the methods that begin a walk, without their bodies. */
  static List<MethodSpec.Builder> searches(Name query, boolean hasDepth) {
    return List.of(
        search("within", hasDepth)
            .addJavadoc("Starts a walk over the entities within a radius, its rim included.\n"),
        search("nearest", hasDepth)
            .addParameter(int.class, "k")
            .addJavadoc(
                "Starts a walk over the k nearest of those: closest first, then by handle.\n"),
        search("nearest", hasDepth)
            .addParameter(int.class, "k")
            .addParameter(
                ParameterizedTypeName.get(
                    ClassName.get(Predicate.class), WildcardTypeName.supertypeOf(near(query))),
                "test")
            .addJavadoc(
                "Does the same among those that pass a test, which reads this cursor at each.\n"));
  }

  void describe(Descriptor descriptor) {
    List<Name> values = query.getters().stream().map(getter -> getter.value().target()).toList();
    descriptor.type.addField(
        FieldSpec.builder(Api.SPACE, "SPACE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .initializer(
                "new $T($>$>\n$L,\n$L,\n$L,\n$T.of($L),\n$Lf,\n$T.of($L))$<$<",
                Api.SPACE,
                Poet.classLiteral(query.name()),
                Poet.filter(query.filter(), Poet::classLiteral),
                Poet.classLiteral(spatial.position()),
                List.class,
                Poet.strings(spatial.axes(), ", "),
                spatial.cell(),
                List.class,
                Poet.classLiterals(values, Poet::classLiteral))
            .build());
    descriptor.passingFactory("near", self, Api.NEIGHBOURS, "neighbours");
  }

  void addTo(TypeSpec.Builder queryClass) {
    queryClass
        .addMethod(
            ofWorld(query.name())
                .addStatement(
                    "return $T.openNear(new $T($T.neighbours(world, $L)))",
                    Api.CURSORS,
                    self,
                    Api.WIRING,
                    StaticAccess.member(Poet.descriptor(query.name()), "SPACE"))
                .build())
        .addType(cursor());
  }

  private TypeSpec cursor() {
    boolean hasDepth = spatial.axes().size() == 3;
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .superclass(Api.NEAR_CURSOR)
            .addJavadoc(
                "Walks the entities around a place. In a method, it shows them as they were when that began.\n")
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(Api.NEIGHBOURS, "neighbours")
                    .addStatement("super(neighbours)")
                    .build());
    for (MethodSpec.Builder search : searches(query.name(), hasDepth)) {
      List<String> arguments =
          new ArrayList<>(search.parameters.stream().map(parameter -> parameter.name).toList());
      if (!hasDepth) {
        arguments.add(2, "0");
      }
      type.addMethod(
          search
              .addStatement(
                  "find$L($L)",
                  arguments.contains("k") ? "Nearest" : "Within",
                  String.join(", ", arguments))
              .build());
    }
    if (hasDepth) {
      type.addMethod(
          Poet.method("dz", TypeName.FLOAT)
              .addJavadoc("Returns the neighbour's z less that of the search.\n")
              .addStatement("return dzOf(this)")
              .build());
    }
    MethodSpec.Builder renew =
        MethodSpec.methodBuilder("renewViews")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .addParameter(Api.NEIGHBOURS, "neighbours");
    NameAllocator names = Binding.names("neighbours");
    for (int i = 0; i < query.getters().size(); i++) {
      Declaration.Getter getter = query.getters().get(i);
      type.addMethod(getter(getter.name(), Binding.of(getter.value(), names), i, type, renew));
    }
    return type.addMethod(renew.build()).build();
  }

  private static MethodSpec getter(
      String name, Binding value, int index, TypeSpec.Builder owner, MethodSpec.Builder renew) {
    Parameter parameter = value.parameter();
    TypeName type = returned(parameter);
    MethodSpec.Builder method =
        Poet.method(name, parameter.isOptional() ? type.annotated(Api.NULLABLE) : type)
            .addJavadoc("Returns the neighbour's {@code $L}.\n", parameter.target().display());
    if (value.kind() != Parameter.Kind.ROW) {
      return method.addStatement("return ($T) shared($L)", type, index).build();
    }
    owner.addField(type, value.variable(), Modifier.PRIVATE);
    renew.addStatement(
        "$1L = renew($1L, $2L(neighbours.column($3L)))",
        value.variable(),
        value.factory("view"),
        index);
    return parameter.isOptional()
        ? method.addStatement("return has($L) ? aim($L) : null", index, value.variable()).build()
        : method.addStatement("return aim($L)", value.variable()).build();
  }

  /** What the cursor gives for one of the query's getters: a view, even for a ref. */
  static TypeName returned(Parameter value) {
    return value.kind() == Parameter.Kind.ROW
        ? Poet.view(value.target(), false)
        : Poet.type(value.target());
  }

  private static MethodSpec.Builder search(String name, boolean hasDepth) {
    MethodSpec.Builder method = Poet.method(name, TypeName.VOID);
    (hasDepth ? List.of("x", "y", "z", "radius") : List.of("x", "y", "radius"))
        .forEach(parameter -> method.addParameter(float.class, parameter));
    return method;
  }
}
