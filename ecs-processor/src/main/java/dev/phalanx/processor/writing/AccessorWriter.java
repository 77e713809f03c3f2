package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes a fragment's view, ref, columns and lookup. A writable class keeps its own reference to
 * the data, so that a reader has no member that leads to a write.
 */
final class AccessorWriter {
  private final Declaration.Data data;
  private final Name name;
  private final ClassName own;
  private final ClassName column;
  private final List<FieldModel> fields;

  AccessorWriter(Declaration.Data data) {
    this.data = data;
    this.name = data.name();
    this.own = Poet.type(name);
    this.column = Poet.column(name);
    this.fields = data.flattened();
  }

  List<SourceFile> write() {
    List<SourceFile> files = new ArrayList<>();
    files.add(SourceFile.of(name, view()).permitting(name.generated("Ref")));
    files.add(SourceFile.of(name, ref()));
    files.add(SourceFile.of(name, lookup()));
    if (!data.isSparse()) {
      files.add(SourceFile.of(name, columns()));
    }
    return files;
  }

  private TypeSpec.Builder view() {
    ClassName view = Poet.view(name, false);
    return reader(
            view, Addressing.CURSOR, FieldSpec.builder(column, "column", Modifier.PRIVATE).build())
        .superclass(Api.CURSOR)
        .addSuperinterfaces(facets(data, false))
        .addJavadoc(
            "Reads one entity's {@link $T}. Valid only during the call that received it.\n", own)
        .addMethod(
            MethodSpec.methodBuilder("aim")
                .addModifiers(Modifier.STATIC)
                .addParameter(view, "view")
                .addParameter(column, "column")
                .addParameter(int.class, "row")
                .addComment("Storing a reference costs more than comparing it.")
                .beginControlFlow("if (view.column != column)")
                .addStatement("view.column = column")
                .endControlFlow()
                .addStatement("view.row = row")
                .build());
  }

  private TypeSpec.Builder ref() {
    return writer(
            Poet.view(name, true),
            Poet.view(name, false),
            Addressing.CURSOR,
            source(column, "column"))
        .addModifiers(Poet.visibility(data.header()))
        .addModifiers(Modifier.SEALED)
        .addSuperinterfaces(facets(data, true))
        .addType(refByEntity())
        .addJavadoc(
            "Reads and writes one entity's {@link $T}. Valid only during the call that received it.\n",
            own);
  }

  /** The interfaces that a ref adds to those of its view, or the view's. */
  static List<ClassName> facets(Declaration.Data data, boolean writes) {
    return data.facets().stream()
        .filter(facet -> facet.writes() == writes)
        .map(facet -> Poet.type(facet.name()))
        .toList();
  }

  static ClassName byEntity(Name fragment) {
    ClassName ref = Poet.view(fragment, true);
    return ref.nestedClass(ref.simpleName() + "_ByEntity");
  }

  /**
   * A class of its own, and made by its own method, so that loops never meet it or even load it.
   */
  private TypeSpec refByEntity() {
    ClassName lookup = Poet.lookup(name, false);
    TypeSpec.Builder type =
        TypeSpec.classBuilder(byEntity(name))
            .addModifiers(Modifier.STATIC, Modifier.FINAL)
            .superclass(Poet.view(name, true))
            .addJavadoc(
                "What a query's single() and get() give: it follows its entity from row to row.\n")
            .addField(source(lookup, "lookup"))
            .addField(source(TypeName.LONG, "entity"))
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PRIVATE)
                    .addParameter(lookup, "lookup")
                    .addParameter(long.class, "entity")
                    .addStatement("super(null)")
                    .addStatement("this.lookup = lookup")
                    .addStatement("this.entity = entity")
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("of")
                    .addModifiers(Modifier.STATIC)
                    .returns(Poet.view(name, true))
                    .addParameter(lookup, "lookup")
                    .addParameter(long.class, "entity")
                    .addStatement("return new $T(lookup, entity)", byEntity(name))
                    .build());
    for (FieldModel field : fields) {
      boolean fills = field.storage() == FieldModel.Storage.INLINE;
      type.addMethod(
              Addressing.CURSOR
                  .getter(field)
                  .addAnnotation(Override.class)
                  .addStatement("return lookup.$L(entity$L)", field.getter(), fills ? ", out" : "")
                  .build())
          .addMethod(setterByEntity(field.setter(), field.type()));
    }
    return type.addMethod(Poet.returning("get", own, "lookup.get(entity)"))
        .addMethod(setterByEntity("set", own))
        .build();
  }

  private MethodSpec setterByEntity(String setter, TypeName value) {
    return Poet.override(setter, TypeName.VOID)
        .addParameter(value, "value")
        .addStatement("(($T) lookup).$L(entity, value)", Poet.lookup(name, true), setter)
        .build();
  }

  private TypeSpec.Builder columns() {
    ClassName columns = Poet.columns(name, false);
    FieldSpec source = source(column, "column");
    TypeSpec.Builder writable =
        writer(Poet.columns(name, true), columns, Addressing.ROW, source)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc(
                "Also writes them, and hands out the live arrays, which may be longer than the chunk.\n");
    for (FieldModel field : fields) {
      if (ColumnWriter.isRaw(field)) {
        String array = ColumnWriter.array(field);
        writable.addMethod(
            Poet.method(array, ArrayTypeName.of(field.type()))
                .addCode(Addressing.checkOpen())
                .addStatement("return column.$L", array)
                .build());
      }
    }
    return reader(columns, Addressing.ROW, source)
        .superclass(Api.ACCESSOR)
        .addJavadoc(
            "Reads one chunk's {@link $T} values. Valid only during the call that received it.\n",
            own)
        .addType(writable.build());
  }

  private TypeSpec.Builder lookup() {
    ClassName lookup = Poet.lookup(name, false);
    FieldSpec source = source(Poet.table(data.isSparse()), "table");
    Addressing addressing = data.isSparse() ? Addressing.SPARSE_ENTITY : Addressing.ENTITY;
    TypeSpec.Builder writable =
        writer(Poet.lookup(name, true), lookup, addressing, source)
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc("Also writes it.\n")
            .addMethod(lookupOfWorld(true));
    return reader(lookup, addressing, source)
        .addJavadoc(
            "Reads any entity's {@link $T}, and throws for one that is dead or has none.\n", own)
        .addMethod(
            Poet.method("has", TypeName.BOOLEAN)
                .addJavadoc("Returns whether an entity is alive and has the fragment.\n")
                .addParameter(long.class, "entity")
                .addStatement("return table.has(entity)")
                .build())
        .addMethod(lookupOfWorld(false))
        .addType(writable.build());
  }

  private MethodSpec lookupOfWorld(boolean writes) {
    ClassName lookup = Poet.lookup(name, writes);
    return Poet.ofWorld(lookup)
        .addStatement(
            "return new $T($T.of(world).$L($T.class))",
            lookup,
            Api.WIRING,
            Poet.tableRequest(data.isSparse(), writes),
            own)
        .build();
  }

  private static FieldSpec source(TypeName type, String name) {
    return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build();
  }

  private TypeSpec.Builder reader(ClassName self, Addressing addressing, FieldSpec source) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .addModifiers(Poet.visibility(data.header()))
            .addModifiers(Modifier.SEALED)
            .addField(source)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(source.type, source.name)
                    .addStatement("this.$N = $N", source, source)
                    .build());
    CodeBlock locate = addressing.locate(false);
    for (FieldModel field : fields) {
      type.addMethod(
          addressing
              .getter(field)
              .addCode(locate)
              .addStatement(
                  "return $L",
                  field.storage() == FieldModel.Storage.INLINE
                      ? ColumnWriter.fill(field, addressing.column(column), addressing.row(), "out")
                      : ColumnWriter.load(field, addressing.column(column), addressing.row()))
              .build());
    }
    return type.addMethod(
        addressing
            .method("get", own)
            .addJavadoc("Returns a copy.\n")
            .addCode(locate)
            .addStatement("return $Lread($L)", addressing.column(column), addressing.row())
            .build());
  }

  private TypeSpec.Builder writer(
      ClassName self, ClassName reader, Addressing addressing, FieldSpec source) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(self)
            .superclass(reader)
            .addField(source)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(source.type, source.name)
                    .addStatement("super($N)", source)
                    .addStatement("this.$N = $N", source, source)
                    .build());
    CodeBlock locate = addressing.locate(true);
    for (FieldModel field : fields) {
      type.addMethod(
          addressing
              .method(field.setter(), TypeName.VOID)
              .addParameter(field.type(), "value")
              .addCode(locate)
              .addStatement(ColumnWriter.store(field, addressing.column(column), addressing.row()))
              .build());
    }
    return type.addMethod(
        addressing
            .method("set", TypeName.VOID)
            .addParameter(own, "value")
            .addCode(locate)
            .addStatement("$Lset($L, value)", addressing.column(column), addressing.row())
            .build());
  }
}
