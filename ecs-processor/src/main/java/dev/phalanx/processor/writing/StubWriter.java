package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Header;
import dev.phalanx.processor.model.Name;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes stand-ins for a declaration that has errors, so that the code which uses its generated
 * classes does not bury the real error under missing symbols.
 */
public final class StubWriter {
  private final Header header;
  private final Name name;

  private StubWriter(Header header) {
    this.header = header;
    this.name = header.name();
  }

  public static List<SourceFile> write(Declaration declaration) {
    StubWriter writer = new StubWriter(declaration.header());
    List<TypeSpec.Builder> types =
        switch (declaration.header().role()) {
          case FRAGMENT -> writer.accessors((Declaration.Data) declaration);
          case TAG, SPARSE_TAG, CONSTANT_SHARED, MUTABLE_SHARED -> List.of(writer.partLookup());
          case QUERY -> List.of(writer.withNear(writer.query(), (Declaration.Query) declaration));
          case SCHEMA -> List.of(writer.schema());
          default -> List.of();
        };
    return types.stream().map(type -> SourceFile.of(writer.name, type)).toList();
  }

  /**
   * The classes that would hold a summary. A later compilation finds none, and so knows of the
   * errors.
   */
  public static List<SourceFile> withoutSummary(Header header) {
    Name name = header.name();
    return Stream.of(name.descriptor(), name.summary())
        .filter(Header.possibleNames(name, header.role())::contains)
        .map(holder -> SourceFile.of(name, new StubWriter(header).stub(Poet.type(holder))))
        .toList();
  }

  private List<TypeSpec.Builder> accessors(Declaration.Data data) {
    ClassName columns = Poet.columns(name, false);
    ClassName lookup = Poet.lookup(name, false);
    ClassName writableLookup = Poet.lookup(name, true);
    TypeSpec.Builder writableColumns =
        setters(nested(Poet.columns(name, true)).superclass(columns), data, Addressing.ROW);
    storable(data)
        .filter(ColumnWriter::isRaw)
        .forEach(
            field ->
                writableColumns.addMethod(
                    fail(Poet.method(ColumnWriter.array(field), ArrayTypeName.of(field.type())))));
    return List.of(
        index(data),
        getters(stub(Poet.view(name, false)), data, Addressing.CURSOR)
            .addSuperinterfaces(AccessorWriter.facets(data, false)),
        setters(
            stub(Poet.view(name, true))
                .superclass(Poet.view(name, false))
                .addSuperinterfaces(AccessorWriter.facets(data, true)),
            data,
            Addressing.CURSOR),
        getters(stub(columns), data, Addressing.ROW).addType(writableColumns.build()),
        getters(lookup(), data, Addressing.ENTITY)
            .addType(
                setters(nested(writableLookup).superclass(lookup), data, Addressing.ENTITY)
                    .addMethod(fail(Poet.ofWorld(writableLookup)))
                    .build()));
  }

  private TypeSpec.Builder lookup() {
    ClassName lookup = Poet.lookup(name, false);
    return stub(lookup)
        .addMethod(fail(Poet.ofWorld(lookup)))
        .addMethod(fail(Addressing.ENTITY.method("has", TypeName.BOOLEAN)));
  }

  private TypeSpec.Builder partLookup() {
    return header.role().isTag()
        ? lookup()
        : lookup().addMethod(fail(Addressing.ENTITY.method("get", own())));
  }

  private TypeSpec.Builder index(Declaration.Data data) {
    ClassName index = Poet.generated(name, "Index");
    TypeSpec.Builder type = stub(index).addMethod(fail(Poet.ofWorld(index)));
    for (FieldModel field : data.indexed()) {
      for (IndexWriter.Search search : IndexWriter.Search.values()) {
        type.addMethod(fail(search.method(field)));
      }
    }
    return type;
  }

  /** A generic fragment's fields may be of types that mean nothing outside it. */
  private Stream<FieldModel> storable(Declaration.Data data) {
    return data.flattened().stream()
        .filter(field -> header.isNameable() || field.type().isPrimitive());
  }

  private TypeSpec.Builder getters(
      TypeSpec.Builder type, Declaration.Data data, Addressing addressing) {
    storable(data).forEach(field -> type.addMethod(fail(addressing.getter(field))));
    return type.addMethod(fail(addressing.method("get", own())));
  }

  private TypeSpec.Builder setters(
      TypeSpec.Builder type, Declaration.Data data, Addressing addressing) {
    storable(data)
        .forEach(
            field ->
                type.addMethod(
                    fail(
                        addressing
                            .method(field.setter(), TypeName.VOID)
                            .addParameter(field.type(), "value"))));
    return type.addMethod(
        fail(addressing.method("set", TypeName.VOID).addParameter(own(), "value")));
  }

  private TypeSpec.Builder query() {
    ClassName self = Poet.generated(name, "Query");
    ClassName row = self.nestedClass("Row");
    ClassName columns = self.nestedClass("Columns");
    TypeSpec.Builder rowType = nested(row).addMethod(fail(Poet.method("entity", TypeName.LONG)));
    if (header.isNameable()) {
      rowType.addSuperinterface(own());
    }
    return stub(self)
        .superclass(Api.NAMED_QUERY)
        .addMethod(MethodSpec.constructorBuilder().addStatement("super(null, null)").build())
        .addMethod(fail(Poet.ofWorld(self)))
        .addMethod(
            fail(
                Poet.method("forEach", TypeName.VOID).addParameter(Poet.consumerOf(row), "action")))
        .addMethod(
            fail(
                Poet.method("forEachChunk", TypeName.VOID)
                    .addParameter(Poet.consumerOf(columns), "action")))
        .addMethods(PickWriter.methods(row).stream().map(this::fail).toList())
        .addType(rowType.build())
        .addType(nested(columns).build());
  }

  /** Whether it has two axes or three, or is spatial at all, may be what is in error. */
  private TypeSpec.Builder withNear(TypeSpec.Builder type, Declaration.Query query) {
    TypeSpec.Builder near =
        nested(NearWriter.near(name))
            .superclass(Api.NEAR_CURSOR)
            .addMethod(MethodSpec.constructorBuilder().addStatement("super(null)").build())
            .addMethod(fail(Poet.method("dz", TypeName.FLOAT)));
    Stream.of(false, true)
        .flatMap(hasDepth -> NearWriter.searches(name, hasDepth).stream())
        .forEach(search -> near.addMethod(fail(search)));
    query.getters().stream()
        .filter(getter -> !Declaration.Spatial.CURSOR_METHODS.contains(getter.name()))
        .forEach(
            getter ->
                near.addMethod(
                    fail(Poet.method(getter.name(), NearWriter.returned(getter.value())))));
    return type.addMethod(fail(NearWriter.ofWorld(name))).addType(near.build());
  }

  private TypeSpec.Builder schema() {
    return stub(Poet.generated(name, "Schema"))
        .addMethod(
            fail(
                Poet.method("builder", Api.WORLD.nestedClass("Builder"))
                    .addModifiers(Modifier.STATIC)));
  }

  private TypeName own() {
    return header.isNameable() ? Poet.type(name) : TypeName.OBJECT;
  }

  private TypeSpec.Builder stub(ClassName type) {
    return TypeSpec.classBuilder(type)
        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
        .addJavadoc("A stand-in until the compile errors are fixed.\n");
  }

  private static TypeSpec.Builder nested(ClassName type) {
    return TypeSpec.classBuilder(type)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.ABSTRACT);
  }

  private MethodSpec fail(MethodSpec.Builder method) {
    return method
        .addStatement(
            "throw new $T($S)",
            IllegalStateException.class,
            name.display() + " was compiled with errors. Fix them and compile again.")
        .build();
  }
}
