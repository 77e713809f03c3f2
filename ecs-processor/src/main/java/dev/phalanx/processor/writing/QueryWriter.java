package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a named query's class. */
final class QueryWriter {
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
    NameAllocator names = Binding.names(query.uses(), "query", "chunk", "row", "entities");
    query
        .getters()
        .forEach(getter -> getters.put(getter.name(), Binding.of(getter.value(), names)));
  }

  void describe(Descriptor descriptor) {
    descriptor.withoutInstance();
    descriptor.type.addMethod(
        descriptor
            .factory("query", self, Api.WIRING, "wiring")
            .addStatement("return new $T(wiring)", self)
            .build());
  }

  TypeSpec.Builder write() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Poet.visibility(query.header()))
            .addModifiers(Modifier.FINAL)
            .superclass(Api.NAMED_QUERY)
            .addJavadoc("The entities that match {@link $T}.\n", Poet.type(query.name()));
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addParameter(Api.WIRING, "wiring")
            .addStatement(
                "super(wiring, $L)", Poet.filter(query.filter(), QueryWriter::classLiteral));
    getters
        .values()
        .forEach(
            getter -> getter.wire(type, constructor, classLiteral(getter.parameter().target())));
    boolean isSparse = query.filter().firstSparseTag(query.uses()).isPresent();
    type.addMethod(constructor.build())
        .addMethod(
            Poet.ofWorld(self)
                .addStatement("return new $T($T.of(world))", self, Api.WIRING)
                .build())
        .addMethod(forEach(isSparse))
        .addMethod(visit(isSparse))
        .addType(rowClass());
    if (!isSparse) {
      type.addMethod(forEachChunk()).addType(columnsClass());
    }
    return type;
  }

  /** In the default package a user's {@code Row} is hidden by ours, so ask its descriptor. */
  private static CodeBlock classLiteral(Name name) {
    boolean isHidden =
        name.packageName().isEmpty()
            && Set.of("Row", "Columns").contains(name.simpleNames().get(0));
    return isHidden
        ? CodeBlock.of("$T.INSTANCE.javaType()", Poet.descriptor(name))
        : Poet.classLiteral(name);
  }

  /**
   * A row that serves many entities cannot tell that it was kept from an earlier one, and a row for
   * each would be allocated. But code that keeps the best or the previous row starts with the
   * first, so that one alone is closed at once.
   */
  private MethodSpec forEach(boolean isSparse) {
    String why = "The first entity has a row of its own, so that keeping it fails at the second.";
    CodeBlock.Builder before = CodeBlock.builder();
    CodeBlock.Builder visit = CodeBlock.builder().addStatement("int from = 0").add("// $L\n", why);
    if (isSparse) {
      before.addStatement("boolean isFirst = true");
      visit
          .beginControlFlow("for (; isFirst && from < chunk.size(); from++)")
          .beginControlFlow("if (selection.matches(chunk, from))")
          .addStatement("visit(chunk, from, from + 1, action)")
          .addStatement("isFirst = false")
          .endControlFlow();
    } else {
      visit
          .beginControlFlow("if (index == 0)")
          .addStatement("visit(chunk, 0, 1, action)")
          .addStatement("from = 1");
    }
    visit.endControlFlow().addStatement("visit(chunk, from, chunk.size(), action)");
    return loop("forEach", row, "entity", before.build(), visit.build());
  }

  private MethodSpec visit(boolean isSparse) {
    CodeBlock.Builder rows =
        CodeBlock.builder().beginControlFlow("for (int row = from; row < to; row++)");
    if (isSparse) {
      rows.beginControlFlow("if (!selection.matches(chunk, row))")
          .addStatement("continue")
          .endControlFlow();
    }
    rows.addStatement("$T.seek(cursor, row)", Api.CURSORS);
    getters.values().stream()
        .filter(getter -> getter.kind() == Parameter.Kind.ROW)
        .forEach(view -> rows.add(view.seek("cursor.", view.parameter().isOptional())));
    rows.addStatement("action.accept(cursor)").endControlFlow();
    return MethodSpec.methodBuilder("visit")
        .addModifiers(Modifier.PRIVATE)
        .addParameter(Api.ROWS, "chunk")
        .addParameter(int.class, "from")
        .addParameter(int.class, "to")
        .addParameter(Poet.consumerOf(row), "action")
        .addStatement("$T cursor = new $T(this, chunk)", row, row)
        .addCode(Binding.closing(rows.build(), closes("cursor").build()))
        .build();
  }

  private MethodSpec forEachChunk() {
    CodeBlock call = CodeBlock.builder().addStatement("action.accept(columns)").build();
    CodeBlock closes =
        closes("columns").addStatement("$T.close(columns.chunk)", Api.CURSORS).build();
    CodeBlock visit =
        CodeBlock.builder()
            .addStatement("$T columns = new $T(this, chunk)", columns, columns)
            .add(Binding.closing(call, closes))
            .build();
    return loop("forEachChunk", columns, "chunk", CodeBlock.of(""), visit);
  }

  /** Closes a row or a chunk's columns, and the accessors that it has handed out. */
  private CodeBlock.Builder closes(String item) {
    CodeBlock.Builder code = CodeBlock.builder().addStatement("$T.close($L)", Api.CURSORS, item);
    getters
        .values()
        .forEach(getter -> code.add(getter.close(item + ".", getter.parameter().isOptional())));
    return code;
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
        .addStatement("$T chunk = selection.chunk(index)", Api.ROWS)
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
            .addJavadoc("One matching entity.\n")
            .addField(long[].class, "entities", Modifier.PRIVATE, Modifier.FINAL);
    MethodSpec.Builder constructor = constructor().addStatement("this.entities = chunk.entities()");
    getters.forEach(
        (name, getter) ->
            type.addMethod(
                hold(getter, name, type, constructor).addAnnotation(Override.class).build()));
    return type.addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addMethod(constructor.build())
        .addMethod(
            Poet.method("entity", TypeName.LONG)
                .addJavadoc("{@return the entity}\n")
                .addStatement("return entities[$L]", Addressing.CURSOR.row())
                .build())
        .build();
  }

  private TypeSpec columnsClass() {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(columns)
            .superclass(Api.ACCESSOR)
            .addJavadoc("One chunk of matching entities.\n")
            .addField(Api.CHUNK_ACCESSOR, "chunk", Modifier.PRIVATE, Modifier.FINAL);
    MethodSpec.Builder constructor =
        constructor().addStatement("this.chunk = new $T(chunk)", Api.CHUNK_ACCESSOR);
    getters.forEach(
        (name, getter) -> {
          String free = name;
          while (free.equals("size")
              || free.equals("chunk")
              || (!free.equals(name) && getters.containsKey(free))) {
            free += "Columns";
          }
          type.addMethod(
              hold(getter.byChunk(), free, type, constructor)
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
                .addCode(Addressing.checkOpen())
                .addStatement("return chunk")
                .build())
        .build();
  }

  private MethodSpec.Builder constructor() {
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PRIVATE)
        .addParameter(self, "query")
        .addParameter(Api.ROWS, "chunk");
  }

  /** Keeps a getter's value in a field, and starts the method that returns it. */
  private static MethodSpec.Builder hold(
      Binding getter, String name, TypeSpec.Builder owner, MethodSpec.Builder constructor) {
    TypeName type =
        getter.parameter().isOptional() ? getter.type().annotated(Api.NULLABLE) : getter.type();
    owner.addField(type, getter.variable(), Modifier.PRIVATE, Modifier.FINAL);
    constructor.addStatement("this.$L =$W$L", getter.variable(), getter.value("query."));
    return Poet.method(name, type)
        .addCode(Addressing.checkOpen())
        .addStatement("return $L", getter.variable());
  }
}
