package dev.phalanx.processor.writing;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes a named query's class. Its loops hold each accessor in a local, and not only in the row's
 * field, where the JIT would fail to take it apart.
 */
final class QueryWriter {
  /**
   * A row that serves many entities cannot tell that it was kept from an earlier one. But code that
   * keeps the best or the previous row starts with the first, so that one is closed at once. This
   * slows a short loop, so an instance does it only this many times.
   */
  private static final int TRIALS = 100;

  private final Declaration.Query query;
  private final ClassName self;
  private final ClassName row;
  private final ClassName columns;
  private final Map<String, Binding> getters = new LinkedHashMap<>();

  QueryWriter(Declaration.Query query) {
    this.query = query;
    this.self = Poet.generated(query.name(), "Query");
    this.row = self.nestedClass("Row");
    this.columns = self.nestedClass("Columns");
    NameAllocator names =
        Binding.names(
            "selection",
            "action",
            "chunks",
            "index",
            "chunk",
            "chunkAccessor",
            "columns",
            "cursor",
            "from",
            "to",
            "row",
            "entities",
            "entity",
            "key",
            "views",
            "rowSource");
    query
        .getters()
        .forEach(getter -> getters.put(getter.name(), Binding.of(getter.value(), names)));
  }

  void describe(Descriptor descriptor) {
    descriptor.withoutInstance();
    descriptor.passingFactory("query", self, Api.WIRING, "wiring");
    nearWriter().ifPresent(near -> near.describe(descriptor));
  }

  TypeSpec.Builder write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Poet.visibility(query.header()))
            .addModifiers(Modifier.FINAL)
            .superclass(Api.NAMED_QUERY)
            .addJavadoc("The entities that match {@link $T}.\n", Poet.type(query.name()));
    Stream<CodeBlock> written =
        getters.values().stream()
            .map(Binding::parameter)
            .filter(Parameter::writesRows)
            .map(ref -> classLiteral(ref.target()));
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addParameter(Api.WIRING, "wiring")
            .addStatement(
                "super(wiring, $L)",
                Stream.concat(
                        Stream.of(Poet.filter(query.filter(), QueryWriter::classLiteral)), written)
                    .collect(CodeBlock.joining(",$W")));
    getters
        .values()
        .forEach(
            getter -> getter.wire(type, constructor, classLiteral(getter.parameter().target())));
    boolean isSparse = query.filter().firstSparse(query.uses()).isPresent();
    type.addField(
            FieldSpec.builder(int.class, "trials", Modifier.PRIVATE)
                .addJavadoc("How many more loops test that the action does not keep its row.\n")
                .initializer("$L", TRIALS)
                .build())
        .addMethod(constructor.build())
        .addMethod(
            Poet.ofWorld(self)
                .addStatement("return new $T($T.of(world))", self, Api.WIRING)
                .build())
        .addMethod(forEach(isSparse))
        .addMethod(visit(isSparse));
    PickWriter picks = new PickWriter(query, getters);
    picks.addTo(type, arguments("chunk.entities()"));
    type.addType(rowClass()).addType(picks.rowByEntity());
    nearWriter().ifPresent(near -> near.addTo(type));
    if (isSparse || hasSparseView()) {
      return refuseChunks(type);
    }
    return type.addMethod(forEachChunk()).addType(columnsClass());
  }

  private Optional<NearWriter> nearWriter() {
    return query.spatial().map(spatial -> new NearWriter(query, spatial));
  }

  private boolean hasSparseView() {
    return getters.values().stream().anyMatch(Binding::isSparseView);
  }

  /**
   * No annotation processor sees a call in a method's body, but the compiler's error for it names
   * this parameter's type.
   */
  private TypeSpec.Builder refuseChunks(TypeSpec.Builder type) {
    ClassName message =
        self.nestedClass(
            Code.SPARSE_CHUNK_FILTER.id() + "_SparseTypesFillNoWholeChunks_UseForEach");
    return type.addMethod(
            MethodSpec.methodBuilder("forEachChunk")
                .addModifiers(Modifier.PRIVATE)
                .addJavadoc("Only makes the compiler say why there is no such loop.\n")
                .addParameter(message, "action")
                .build())
        .addType(
            TypeSpec.classBuilder(message)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .build());
  }

  /** In the default package a user's {@code Row} is hidden by ours, so ask its descriptor. */
  private static CodeBlock classLiteral(Name name) {
    boolean isHidden =
        name.packageName().isEmpty()
            && Set.of("Row", "Columns", "Near").contains(name.simpleNames().get(0));
    return isHidden
        ? CodeBlock.of("$L.javaType()", StaticAccess.member(Poet.descriptor(name), "INSTANCE"))
        : Poet.classLiteral(name);
  }

  private MethodSpec forEach(boolean isSparse) {
    String why = "The first entity has a row of its own, so that keeping it fails at the second.";
    CodeBlock.Builder before = CodeBlock.builder();
    CodeBlock.Builder visit =
        CodeBlock.builder()
            .addStatement("int from = $L", isSparse ? "selection.nextMatch(chunk, 0)" : "0")
            .add("// $L\n", why);
    if (isSparse) {
      before.addStatement("boolean isTrial = trials > 0");
      visit
          .beginControlFlow("if (isTrial && from < chunk.size())")
          .addStatement("visit(chunk, from, from + 1, action)")
          .addStatement("from = selection.nextMatch(chunk, from + 1)")
          .addStatement("isTrial = false")
          .addStatement("trials--")
          .endControlFlow()
          .beginControlFlow("if (from < chunk.size())")
          .addStatement("visit(chunk, from, chunk.size(), action)")
          .endControlFlow();
    } else {
      visit
          .beginControlFlow("if (index == 0 && trials > 0 && chunk.size() > 1)")
          .addStatement("visit(chunk, 0, 1, action)")
          .addStatement("from = 1")
          .addStatement("trials--")
          .endControlFlow()
          .addStatement("visit(chunk, from, chunk.size(), action)");
    }
    return loop("forEach", row, "entity", before.build(), visit.build());
  }

  private MethodSpec visit(boolean isSparse) {
    List<Binding> values = List.copyOf(getters.values());
    CodeBlock.Builder rows =
        CodeBlock.builder()
            .beginControlFlow(
                "for (int row = from; row < to; $L)",
                isSparse ? "row = selection.nextMatch(chunk, row + 1)" : "row++");
    rows.addStatement("$T.seek(cursor, row)", Api.CURSORS);
    values.stream()
        .filter(getter -> getter.kind() == Parameter.Kind.ROW)
        .forEach(view -> rows.add(view.seek(view.isOptionalByChunk())));
    rows.addStatement("action.accept(cursor)").endControlFlow();
    return MethodSpec.methodBuilder("visit")
        .addModifiers(Modifier.PRIVATE)
        .addParameter(Api.RAW_CHUNK, "chunk")
        .addParameter(int.class, "from")
        .addParameter(int.class, "to")
        .addParameter(Poet.consumerOf(row), "action")
        .addCode(hasSparseView() ? "long[] entities = chunk.entities();\n" : "")
        .addCode(declare(values))
        .addStatement(
            "$T cursor = new $T($L)",
            row,
            row,
            arguments(hasSparseView() ? "entities" : "chunk.entities()"))
        .addCode(Binding.closing(rows.build(), closes(values, "cursor")))
        .build();
  }

  private MethodSpec forEachChunk() {
    List<Binding> values = getters.values().stream().map(Binding::byChunk).toList();
    CodeBlock call = CodeBlock.builder().addStatement("action.accept(columns)").build();
    CodeBlock visit =
        CodeBlock.builder()
            .addStatement("$1T chunkAccessor = new $1T(chunk)", Api.CHUNK_ACCESSOR)
            .add(declare(values))
            .addStatement("$T columns = new $T($L)", columns, columns, arguments("chunkAccessor"))
            .add(Binding.closing(call, closes(values, "columns", "chunkAccessor")))
            .build();
    return loop("forEachChunk", columns, "chunk", CodeBlock.of(""), visit);
  }

  private static CodeBlock declare(List<Binding> values) {
    return values.stream().map(Binding::declare).collect(CodeBlock.joining(""));
  }

  /** The arguments of a row's or a chunk's constructor. */
  private CodeBlock arguments(String first) {
    return Stream.concat(Stream.of(first), getters.values().stream().map(Binding::variable))
        .map(argument -> CodeBlock.of("$L", argument))
        .collect(CodeBlock.joining(",$W"));
  }

  /** Closes the named accessors, and those among the values. */
  private static CodeBlock closes(List<Binding> values, String... accessors) {
    CodeBlock.Builder code = CodeBlock.builder();
    Stream.of(accessors).forEach(name -> code.addStatement("$T.close($L)", Api.CURSORS, name));
    values.forEach(value -> code.add(value.close(value.isOptionalByChunk())));
    return code.build();
  }

  private static MethodSpec loop(
      String name, ClassName item, String noun, CodeBlock before, CodeBlock visit) {
    return Poet.method(name, TypeName.VOID)
        .addJavadoc(
            "Visits each matching $L. Structural changes are refused meanwhile.\n\n@param action what to do; its argument is valid only during the call\n",
            noun)
        .addParameter(Poet.consumerOf(item), "action")
        .addCode(before)
        .addStatement("int chunks = selection.open()")
        .beginControlFlow("try")
        .beginControlFlow("for (int index = 0; index < chunks; index++)")
        .addStatement("$T chunk = selection.chunk(index)", Api.RAW_CHUNK)
        .addCode(visit)
        .endControlFlow()
        .nextControlFlow("finally")
        .addStatement("selection.close()")
        .endControlFlow()
        .build();
  }

  private TypeSpec rowClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(row)
            .superclass(Api.CURSOR)
            .addSuperinterface(Poet.type(query.name()))
            .addJavadoc("One matching entity.\n");
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
    ClassScope scope = new ClassScope(query.memberNames());
    keep(TypeName.get(long[].class), "entities", type, constructor);
    getters.forEach(
        (name, getter) ->
            type.addMethod(
                hold(getter, name, scope, type, constructor)
                    .addAnnotation(scope.type(ClassName.get(Override.class)))
                    .build()));
    return type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.SEALED)
        .addMethod(constructor.build())
        .addMethod(
            Poet.method("entity", TypeName.LONG)
                .addJavadoc("{@return the entity}\n")
                .addCode(Addressing.checkOpen(scope))
                .addStatement("return entities[super.row]")
                .build())
        .build();
  }

  private TypeSpec columnsClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(columns)
            .superclass(Api.ACCESSOR)
            .addJavadoc("One chunk of matching entities.\n");
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
    ClassScope scope = new ClassScope(Set.of());
    keep(Api.CHUNK, "chunk", type, constructor);
    getters.forEach(
        (name, getter) -> {
          String free = name;
          while (free.equals("size")
              || free.equals("chunk")
              || (!free.equals(name) && getters.containsKey(free))) {
            free += "Columns";
          }
          type.addMethod(
              hold(getter.byChunk(), free, scope, type, constructor)
                  .addJavadoc(
                      "{@return the chunk's {@code $L}}\n", getter.parameter().target().display())
                  .build());
        });
    return type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addMethod(constructor.build())
        .addMethod(
            Poet.method("size", TypeName.INT)
                .addJavadoc("{@return the number of rows}\n")
                .addStatement("return chunk.size()")
                .build())
        .addMethod(
            Poet.method("entity", TypeName.LONG)
                .addJavadoc(
                    "{@return the entity in a row}\n\n@param row a row below {@link #size}\n")
                .addParameter(int.class, "row")
                .addStatement("return chunk.entity(row)")
                .build())
        .addMethod(
            Poet.method("chunk", Api.CHUNK)
                .addJavadoc("{@return the chunk}\n")
                .addCode(Addressing.checkOpen(scope))
                .addStatement("return chunk")
                .build())
        .build();
  }

  /** Adds a field that the constructor is given. */
  private static void keep(
      TypeName type, String name, TypeSpec.Builder owner, MethodSpec.Builder constructor) {
    owner.addField(type, name, Modifier.PRIVATE, Modifier.FINAL);
    constructor.addParameter(type, name).addStatement("this.$1L = $1L", name);
  }

  /** Keeps a getter's value in a field, and starts the method that returns it. */
  private static MethodSpec.Builder hold(
      Binding getter,
      String name,
      ClassScope scope,
      TypeSpec.Builder owner,
      MethodSpec.Builder constructor) {
    TypeName type = returned(getter, scope);
    keep(
        getter.isOptionalByChunk() ? type : type.withoutAnnotations(),
        getter.variable(),
        owner,
        constructor);
    MethodSpec.Builder method = Poet.method(name, type).addCode(Addressing.checkOpen(scope));
    return getter.isOptionalByRow()
        ? method.addStatement(
            "return $1L($2L) ? null : $2L",
            scope.member(Api.CURSORS, "isAbsent"),
            getter.variable())
        : method.addStatement("return $L", getter.variable());
  }

  /** What a getter returns, as it is named inside a row. */
  static TypeName returned(Binding getter, ClassScope scope) {
    TypeName type = scope.type((ClassName) getter.type());
    return getter.parameter().isOptional()
        ? type.annotated(AnnotationSpec.builder(scope.type((ClassName) Api.NULLABLE.type)).build())
        : type;
  }
}
