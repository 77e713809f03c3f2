package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Declaration.Shape;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes the descriptor of a data type. */
final class DataWriter {
  private DataWriter() {}

  static void describe(Declaration.Data data, Descriptor descriptor) {
    List<CodeBlock> arguments = new ArrayList<>();
    arguments.add(CodeBlock.of("$T.$L", Api.KIND, data.header().role()));
    data.leaves().forEach(leaf -> arguments.add(Poet.field(leaf)));
    descriptor.extend(Api.DATA_TYPE, arguments);
    descriptor.flag("isPresentation", data.presentation());
    descriptor.flag("isSparse", data.isSparse());
    descriptor.flag("disables", data.disables());
    descriptor.newInstance(data.isInstantiable(), false);
    if (data.shape() != Shape.EMPTY) {
      values(data, descriptor.type);
    }
    if (data.header().role() == Role.FRAGMENT) {
      factories(data, descriptor);
    } else if (data.hasLookup()) {
      descriptor.passingFactory("lookup", Poet.lookup(data.name(), false), Api.PART_TABLE, "table");
    }
    if (!data.indexed().isEmpty()) {
      descriptor.passingFactory(
          "index", Poet.generated(data.name(), "Index"), Api.WIRING, "wiring");
    }
  }

  private static void values(Declaration.Data data, TypeSpec.Builder type) {
    ClassName own = Poet.type(data.name());

    type.addMethod(
        Poet.override("newColumn", Api.FIELD_COLUMN)
            .addParameter(int.class, "capacity")
            .addStatement("return new $T(capacity)", Poet.column(data.name()))
            .build());
    if (data.header().role() == Role.FRAGMENT) {
      type.addMethod(
          Poet.override("newColumnTable", ArrayTypeName.of(Api.FIELD_COLUMN))
              .addStatement("return new $T[1]", Poet.column(data.name()))
              .build());
    }
    CodeBlock checks = new ValueWriter(data).checks(data.fields(), CodeBlock.of("typed"));
    if (!checks.isEmpty()) {
      type.addMethod(
          Poet.override("check", TypeName.VOID)
              .addParameter(Object.class, "value")
              .addStatement("$T typed = ($T) value", own, own)
              .addCode(checks)
              .build());
    }
    if (data.flattened().stream()
        .anyMatch(
            field -> field.storage() == FieldModel.Storage.INLINE || field.route().isFinal())) {
      type.addMethod(
          Poet.override("copy", TypeName.OBJECT)
              .addParameter(Object.class, "value")
              .addStatement("return throughColumn(value)")
              .build());
    } else if (data.header().role() == Role.FRAGMENT && data.shape() == Shape.CLASS) {
      MethodSpec.Builder copy =
          Poet.override("copy", TypeName.OBJECT)
              .addParameter(Object.class, "value")
              .addStatement("$T original = ($T) value", own, own)
              .addStatement("$T copy = new $T()", own, own);
      data.fields()
          .forEach(
              field ->
                  copy.addStatement(Fields.assign("copy", field, Fields.read("original", field))));
      type.addMethod(copy.addStatement("return copy").build());
    } else if (data.shape() == Shape.MUTABLE_RECORD) {
      type.addMethod(
          Poet.override("copy", TypeName.OBJECT)
              .addParameter(Object.class, "value")
              .addStatement("$T original = ($T) value", own, own)
              .addStatement(
                  "return new $T($L)",
                  own,
                  data.fields().stream()
                      .map(field -> Fields.read("original", field))
                      .collect(CodeBlock.joining(",$W")))
              .build());
    }
  }

  private static void factories(Declaration.Data data, Descriptor descriptor) {
    Name name = data.name();
    ClassName column = Poet.column(name);
    for (boolean writes : List.of(false, true)) {
      ClassName view = Poet.view(name, writes);
      ClassName columns = Poet.columns(name, writes);
      ClassName lookup = Poet.lookup(name, writes);
      descriptor.type.addMethod(
          descriptor
              .factory(writes ? "ref" : "view", view, Api.FIELD_COLUMN, "column")
              .addStatement("return new $T(($T) column)", view, column)
              .build());
      if (!data.isSparse()) {
        descriptor.type.addMethod(
            descriptor
                .factory(
                    writes ? "writableColumns" : "columns", columns, Api.FIELD_COLUMN, "column")
                .addStatement("return new $T(($T) column)", columns, column)
                .build());
      }
      descriptor.passingFactory(
          writes ? "writableLookup" : "lookup", lookup, Poet.table(data.isSparse()), "table");
      descriptor.type.addMethod(byEntity(data, descriptor, writes));
    }
    descriptor.type.addMethod(parent(data));
  }

  private static MethodSpec byEntity(Declaration.Data data, Descriptor descriptor, boolean writes) {
    MethodSpec.Builder method =
        descriptor
            .factory(
                writes ? "refOf" : "viewOf",
                Poet.view(data.name(), writes),
                Poet.table(data.isSparse()),
                "table")
            .addParameter(long.class, "entity");
    if (writes && data.holdsObjects()) {
      method
          .addComment("Its objects can change with no call of a setter.")
          .addStatement("table.$L(entity)", data.isSparse() ? "rowToWrite" : "placeToWrite");
    }
    return method
        .addStatement(
            "return $L(new $T(table), entity)",
            StaticAccess.member(AccessorWriter.byEntity(data.name()), "of"),
            Poet.lookup(data.name(), writes))
        .build();
  }

  private static MethodSpec parent(Declaration.Data data) {
    ClassName column = Poet.column(data.name());
    ClassName view = Poet.view(data.name(), false);
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("aimAtParent")
            .addModifiers(Poet.visibility(data.header()))
            .addModifiers(Modifier.STATIC)
            .addJavadoc("Aims a view at a parent's fragment and returns whether there is one.\n")
            .returns(boolean.class)
            .addParameter(view, "view")
            .addParameter(Poet.table(data.isSparse()), "table")
            .addParameter(int.class, "place");
    if (data.isSparse()) {
      method
          .addStatement("int row = table.rowAt(place)")
          .beginControlFlow("if (row == $T.ABSENT)", Api.SPARSE_TABLE)
          .addStatement("return false")
          .endControlFlow()
          .addStatement("$T.aim(view, ($T) table.column(), row)", view, column);
    } else {
      method
          .addStatement("$T column = $L(table, place)", column, StaticAccess.member(column, "find"))
          .beginControlFlow("if (column == null)")
          .addStatement("return false")
          .endControlFlow()
          .addStatement("$T.aim(view, column, $T.row(place))", view, Api.TABLE);
    }
    return method.addStatement("return true").build();
  }
}
