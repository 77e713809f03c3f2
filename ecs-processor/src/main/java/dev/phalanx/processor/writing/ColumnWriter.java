package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.FieldModel.Storage;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Writes the class that holds one data type's arrays in one chunk, or all of a sparse fragment's.
 */
final class ColumnWriter {
  private final Declaration.Data data;
  private final List<FieldModel> leaves;
  private final ClassName own;
  private final ClassName self;
  private final ValueWriter values;
  private final TypeSpec.Builder type;

  ColumnWriter(Declaration.Data data) {
    this.data = data;
    this.leaves = data.leaves();
    this.own = Poet.type(data.name());
    this.self = Poet.column(data.name());
    this.values = new ValueWriter(data);
    this.type =
        TypeSpec.classBuilder(self)
            .addModifiers(Modifier.FINAL)
            .superclass(data.reachesIndex() ? Api.INDEXED_COLUMN : Api.FIELD_COLUMN)
            .addJavadoc(
                "One $L's {@link $T} values: an array per field.\n",
                data.isSparse() ? "world" : "chunk",
                own);
  }

  static String array(FieldModel field) {
    return field.getter() + "Array";
  }

  /** Whether a field's values lie in its array as they are. */
  static boolean isDirect(FieldModel field) {
    return field.storage() != Storage.ENUM && !field.isNested();
  }

  /** Whether anyone may write straight to a field's array, as no index has to follow. */
  static boolean isRaw(FieldModel field) {
    return isDirect(field) && !field.reachesIndex();
  }

  /**
   * The expression that reads a field, given the column and a dot, or nothing inside the column.
   */
  static CodeBlock load(FieldModel field, Object column, Object row) {
    return isDirect(field)
        ? CodeBlock.of("$L$L[$L]", column, array(field), row)
        : CodeBlock.of("$Lget$L($L)", column, Words.capitalize(field.getter()), row);
  }

  /** The expression that fills an object from an inline field, and returns it. */
  static CodeBlock fill(FieldModel field, Object column, Object row, Object target) {
    return CodeBlock.of("$Lget$L($L, $L)", column, Words.capitalize(field.getter()), row, target);
  }

  /** The statement that writes {@code value} to a field, given the column and a dot. */
  static CodeBlock store(FieldModel field, CodeBlock column, CodeBlock row) {
    return isRaw(field)
        ? CodeBlock.of("$L$L[$L] = value", column, array(field), row)
        : CodeBlock.of("$L$L($L, value)", column, field.setter(), row);
  }

  TypeSpec.Builder write() {
    arrays();
    values.addConversions(type);
    type.addMethod(array()).addMethod(reset()).addMethod(copyRow());
    if (data.header().role() == Role.FRAGMENT) {
      type.addMethod(copyRows()).addMethod(copyBackwards());
      if (leaves.stream().anyMatch(ColumnWriter::holdsReferences)) {
        type.addMethod(clear());
      }
      if (!data.isSparse()) {
        type.addMethod(find()).addMethod(at());
      }
    }
    values.addRestoring(type);
    return type;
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
          .addStatement("$T value = $L", own, values.newValue())
          .addCode(values.storeDefaults())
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

  // This loop is the same for all, but only a copy per type has copyRow inlined.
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

  private MethodSpec copyRows() {
    MethodSpec.Builder method =
        Poet.override("copyRows", TypeName.VOID)
            .addParameter(int.class, "row")
            .addParameter(Api.COLUMN, "target")
            .addParameter(int.class, "targetRow")
            .addParameter(int.class, "count")
            .addStatement("$T other = ($T) target", self, self);
    for (FieldModel leaf : leaves) {
      method.addStatement(
          "$T.arraycopy($L, row, other.$L, targetRow, count)",
          System.class,
          array(leaf),
          array(leaf));
    }
    return method.build();
  }

  private MethodSpec clear() {
    MethodSpec.Builder method =
        Poet.override("clear", TypeName.VOID)
            .addParameter(int.class, "from")
            .addParameter(int.class, "to");
    leaves.stream()
        .filter(ColumnWriter::holdsReferences)
        .forEach(
            leaf -> method.addStatement("$T.fill($L, from, to, null)", Arrays.class, array(leaf)));
    return method.build();
  }

  private static boolean holdsReferences(FieldModel leaf) {
    return leaf.storage() != Storage.ENUM && !leaf.erasure().isPrimitive();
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
