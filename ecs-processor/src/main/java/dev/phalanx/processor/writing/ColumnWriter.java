package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Declaration.Shape;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.FieldModel.Storage;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the class that holds one data type's arrays in one chunk. */
final class ColumnWriter {
  private static final CodeBlock VALUE = CodeBlock.of("value");

  private final Declaration.Data data;
  private final List<FieldModel> leaves;
  private final ClassName own;
  private final ClassName self;
  private final TypeSpec.Builder type;

  ColumnWriter(Declaration.Data data) {
    this.data = data;
    this.leaves = data.leaves();
    this.own = Poet.type(data.name());
    this.self = Poet.column(data.name());
    this.type =
        TypeSpec.classBuilder(self)
            .addModifiers(Modifier.FINAL)
            .superclass(Api.COLUMN)
            .addJavadoc("One chunk's {@link $T} values: an array per field.\n", own);
  }

  static String array(FieldModel field) {
    return field.getter() + "Array";
  }

  /** Whether a field's values lie in its array as they are. */
  static boolean isDirect(FieldModel field) {
    return field.storage() != Storage.ENUM && field.storage() != Storage.RECORD;
  }

  /**
   * The expression that reads a field, given the column and a dot, or nothing inside the column.
   */
  static CodeBlock load(FieldModel field, Object column, Object row) {
    return isDirect(field)
        ? CodeBlock.of("$L$L[$L]", column, array(field), row)
        : CodeBlock.of("$Lget$L($L)", column, Words.capitalize(field.getter()), row);
  }

  /** The statement that writes {@code value} to a field, given the column and a dot. */
  static CodeBlock store(FieldModel field, CodeBlock column, CodeBlock row) {
    return isDirect(field)
        ? CodeBlock.of("$L$L[$L] = value", column, array(field), row)
        : CodeBlock.of("$L$L($L, value)", column, field.setter(), row);
  }

  TypeSpec.Builder write() {
    arrays();
    for (FieldModel field : data.flattened()) {
      if (!isDirect(field)) {
        converters(field);
      }
    }
    wholeValue();
    type.addMethod(array()).addMethod(reset()).addMethod(copyRow());
    if (data.header().role() == Role.FRAGMENT) {
      type.addMethod(copyBackwards()).addMethod(fillHoles()).addMethod(find()).addMethod(at());
    }
    if (data.header().role() == Role.MUTABLE_SHARED && data.shape() == Shape.CLASS) {
      type.addMethod(
          Poet.override("readInto", TypeName.BOOLEAN)
              .addParameter(int.class, "row")
              .addParameter(Object.class, "target")
              .addStatement("$T value = ($T) target", own, own)
              .addCode(assignFields())
              .addStatement("return true")
              .build());
    }
    List<FieldModel> kept = data.flattened().stream().filter(this::isKeptWhole).toList();
    if (!kept.isEmpty()) {
      MethodSpec.Builder keep =
          Poet.override("keepRecordsOf", TypeName.VOID).addParameter(Api.COLUMN, "other");
      for (FieldModel field : kept) {
        type.addField(field.type().withoutAnnotations(), written(field), Modifier.PRIVATE)
            .addField(field.type().withoutAnnotations(), kept(field), Modifier.PRIVATE);
        keep.addStatement("$L = (($T) other).$L", kept(field), self, written(field));
      }
      type.addMethod(keep.build());
    }
    return type;
  }

  /** Whether a rollback hands a nested record back, sparing it a second run of its constructor. */
  private boolean isKeptWhole(FieldModel field) {
    return data.shape() == Shape.CLASS
        && data.header().role() != Role.FRAGMENT
        && field.storage() == Storage.RECORD
        && field.flattened().allMatch(ColumnWriter::isConstant);
  }

  private static boolean isConstant(FieldModel field) {
    return !field.saving().isTransient()
        && (field.storage() != Storage.OBJECT
            || field.erasure().equals(ClassName.get(String.class)));
  }

  private static String written(FieldModel field) {
    return field.getter() + "Written";
  }

  private static String kept(FieldModel field) {
    return field.getter() + "Kept";
  }

  /** Statements that throw if any record among these fields of a value is null. */
  CodeBlock checks(List<FieldModel> fields, CodeBlock owner) {
    CodeBlock.Builder code = CodeBlock.builder();
    fields.forEach(field -> code.add(check(field, member(owner, field))));
    return code.build();
  }

  private CodeBlock check(FieldModel field, CodeBlock value) {
    if (field.storage() != Storage.RECORD) {
      return CodeBlock.of("");
    }
    return CodeBlock.builder()
        .addStatement(
            "$T.present($L, $S)", Api.FIELD, value, data.name().display() + "." + field.dotted())
        .add(checks(field.children(), value))
        .build();
  }

  private void arrays() {
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder().addParameter(int.class, "capacity");
    for (FieldModel leaf : leaves) {
      boolean isEnum = leaf.storage() == Storage.ENUM;
      type.addField(
          ArrayTypeName.of(isEnum ? TypeName.SHORT : leaf.type()), array(leaf), Modifier.FINAL);
      TypeName element = isEnum ? TypeName.SHORT : leaf.erasure();
      int dimensions = 0;
      for (; element instanceof ArrayTypeName nested; dimensions++) {
        element = nested.componentType;
      }
      constructor.addStatement(
          "$L = new $T[capacity]$L", array(leaf), element, "[]".repeat(dimensions));
    }
    type.addMethod(constructor.build());
  }

  /** The getter and setter of an enum or a nested record. */
  private void converters(FieldModel field) {
    MethodSpec.Builder getter =
        MethodSpec.methodBuilder("get" + Words.capitalize(field.getter()))
            .returns(field.type())
            .addParameter(int.class, "row");
    if (field.storage() == Storage.ENUM) {
      String constants = field.getter() + "Constants";
      type.addField(
          FieldSpec.builder(
                  ArrayTypeName.of(field.erasure()),
                  constants,
                  Modifier.PRIVATE,
                  Modifier.STATIC,
                  Modifier.FINAL)
              .initializer("$L()", StaticAccess.member(field.erasure(), "values"))
              .build());
      getter
          .addStatement("int code = $L[row]", array(field))
          .addStatement("return code == 0 ? null : $L[code - 1]", constants);
    } else {
      if (isKeptWhole(field)) {
        getter
            .beginControlFlow("if ($L != null)", kept(field))
            .addStatement("return $L", kept(field))
            .endControlFlow();
      }
      getter.addStatement(
          "return $L", construct(field.type().withoutAnnotations(), field.children()));
    }
    type.addMethod(getter.build())
        .addMethod(
            MethodSpec.methodBuilder(field.setter())
                .addParameter(int.class, "row")
                .addParameter(field.type(), "value")
                .addCode(check(field, VALUE))
                .addCode(stores(field, VALUE, false))
                .build());
  }

  private void wholeValue() {
    MethodSpec.Builder read = Poet.override("read", own).addParameter(int.class, "row");
    switch (data.shape()) {
      case RECORD, MUTABLE_RECORD -> read.addStatement("return $L", construct(own, data.fields()));
      case SINGLETON -> read.addStatement("return $L", StaticAccess.member(own, "INSTANCE"));
      case CLASS ->
          read.addStatement("$T value = new $T()", own, own)
              .addCode(assignFields())
              .addStatement("return value");
      default -> read.addStatement("return $L", load(leaves.get(0), "", "row"));
    }
    type.addMethod(read.build())
        .addMethod(
            Poet.override("write", TypeName.VOID)
                .addParameter(int.class, "row")
                .addParameter(Object.class, "value")
                .addStatement("$T typed = ($T) value", own, own)
                .addCode(stores(data.fields(), CodeBlock.of("typed"), false))
                .build());
    if (data.header().role() == Role.FRAGMENT) {
      type.addMethod(
          MethodSpec.methodBuilder("set")
              .addParameter(int.class, "row")
              .addParameter(own, "value")
              .addStatement(
                  "$T.requireNonNull(value, $S)",
                  Objects.class,
                  "Cannot set " + data.name().display() + " to null")
              .addCode(checks(data.fields(), VALUE))
              .addStatement("write(row, value)")
              .build());
    }
  }

  private static CodeBlock construct(TypeName record, List<FieldModel> components) {
    return CodeBlock.of(
        "new $T($L)",
        record,
        components.stream().map(field -> load(field, "", "row")).collect(CodeBlock.joining(",$W")));
  }

  private CodeBlock assignFields() {
    CodeBlock.Builder code = CodeBlock.builder();
    data.fields()
        .forEach(field -> code.addStatement(Fields.assign("value", field, load(field, "", "row"))));
    return code.build();
  }

  private CodeBlock stores(List<FieldModel> fields, CodeBlock owner, boolean skipNulls) {
    CodeBlock.Builder code = CodeBlock.builder();
    fields.forEach(field -> code.add(stores(field, member(owner, field), skipNulls)));
    return code.build();
  }

  private CodeBlock stores(FieldModel field, CodeBlock value, boolean skipNulls) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (field.storage() == Storage.ENUM) {
      code.addStatement("$L[row] = $T.code($L)", array(field), Api.FIELD, value);
    } else if (field.storage() != Storage.RECORD) {
      code.addStatement("$L[row] = $L", array(field), value);
    } else if (skipNulls) {
      code.beginControlFlow("if ($L != null)", value)
          .add(stores(field.children(), value, true))
          .endControlFlow();
    } else {
      if (isKeptWhole(field)) {
        code.addStatement("$L = $L", written(field), value);
      }
      code.add(stores(field.children(), value, false));
    }
    return code.build();
  }

  /** The expression for a field of the value that directly holds it. */
  private CodeBlock member(CodeBlock owner, FieldModel field) {
    return data.shape() == Shape.OPAQUE ? owner : Fields.read(owner, field);
  }

  private MethodSpec array() {
    MethodSpec.Builder method =
        Poet.override("array", TypeName.OBJECT)
            .addParameter(int.class, "field")
            .beginControlFlow("switch (field)");
    for (int i = 0; i < leaves.size(); i++) {
      method.addStatement("case $L: return $L", i, array(leaves.get(i)));
    }
    return method
        .addStatement(
            "default: throw new $T($S + field)", IllegalArgumentException.class, "No field ")
        .endControlFlow()
        .build();
  }

  private MethodSpec reset() {
    MethodSpec.Builder method =
        Poet.override("reset", TypeName.VOID)
            .addParameter(int.class, "from")
            .addParameter(int.class, "to");
    for (FieldModel leaf : leaves) {
      if (!data.isInstantiable() || leaf.path().size() > 1) {
        method.addStatement("$T.fill($L, from, to, $L)", Arrays.class, array(leaf), zero(leaf));
      }
    }
    if (data.isInstantiable()) {
      method
          .beginControlFlow("for (int row = from; row < to; row++)")
          .addStatement("$T value = new $T()", own, own)
          .addCode(stores(data.fields(), VALUE, true))
          .endControlFlow();
    }
    return method.build();
  }

  private static CodeBlock zero(FieldModel leaf) {
    TypeName element = leaf.storage() == Storage.ENUM ? TypeName.SHORT : leaf.erasure();
    if (element.equals(TypeName.BOOLEAN)) {
      return CodeBlock.of("false");
    }
    if (Set.of(TypeName.BYTE, TypeName.SHORT, TypeName.CHAR).contains(element)) {
      return CodeBlock.of("($T) 0", element);
    }
    return CodeBlock.of(element.isPrimitive() ? "0" : "null");
  }

  private MethodSpec find() {
    return MethodSpec.methodBuilder("find")
        .addModifiers(Modifier.STATIC)
        .returns(self.annotated(Api.NULLABLE))
        .addParameter(Api.TABLE, "table")
        .addParameter(int.class, "place")
        .addStatement("$T[] columns = ($T[]) table.columns()", self, self)
        .addStatement("int chunk = $T.chunk(place)", Api.TABLE)
        .addStatement("return chunk >= 0 && chunk < columns.length ? columns[chunk] : null")
        .build();
  }

  private MethodSpec at() {
    return MethodSpec.methodBuilder("at")
        .addModifiers(Modifier.STATIC)
        .returns(self)
        .addParameter(Api.TABLE, "table")
        .addParameter(long.class, "entity")
        .addParameter(int.class, "place")
        .addStatement("$T column = find(table, place)", self)
        .beginControlFlow("if (column == null)")
        .addStatement("throw table.missing(entity)")
        .endControlFlow()
        .addStatement("return column")
        .build();
  }

  // This loop and the next are the same for all, but only a copy per type has copyRow inlined.
  private static MethodSpec copyBackwards() {
    return Poet.override("copyBackwards", TypeName.VOID)
        .addParameter(int.class, "lastRow")
        .addParameter(Api.COLUMN, "target")
        .addParameter(int.class, "targetRow")
        .addParameter(int.class, "count")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("copyRow(lastRow - i, target, targetRow + i)")
        .endControlFlow()
        .build();
  }

  private MethodSpec fillHoles() {
    return Poet.override("fillHoles", TypeName.VOID)
        .addParameter(int.class, "lastRow")
        .addParameter(ArrayTypeName.of(Api.COLUMN.annotated(Api.NULLABLE)), "columns")
        .addParameter(int[].class, "holes")
        .addParameter(int.class, "count")
        .addParameter(Api.COLUMN.annotated(Api.NULLABLE), "target")
        .addParameter(int.class, "targetRow")
        .beginControlFlow("for (int i = 0; i < count; )")
        .addStatement("int chunk = $T.chunk(holes[i])", Api.TABLE)
        .addStatement("$T column = ($T) columns[chunk]", self, self)
        .beginControlFlow("for (; i < count && $T.chunk(holes[i]) == chunk; i++)", Api.TABLE)
        .addStatement("int row = $T.row(holes[i])", Api.TABLE)
        .beginControlFlow("if (target != null)")
        .addStatement("column.copyRow(row, target, targetRow + i)")
        .endControlFlow()
        .beginControlFlow("if (row != lastRow - i || column != this)")
        .addStatement("copyRow(lastRow - i, column, row)")
        .endControlFlow()
        .endControlFlow()
        .endControlFlow()
        .build();
  }

  private MethodSpec copyRow() {
    MethodSpec.Builder method =
        Poet.override("copyRow", TypeName.VOID)
            .addParameter(int.class, "row")
            .addParameter(Api.COLUMN, "target")
            .addParameter(int.class, "targetRow")
            .addStatement("$T other = ($T) target", self, self);
    leaves.forEach(
        leaf -> method.addStatement("other.$L[targetRow] = $L[row]", array(leaf), array(leaf)));
    return method.build();
  }
}
