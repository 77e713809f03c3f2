package dev.phalanx.processor.writing;

import static dev.phalanx.processor.writing.ColumnWriter.array;
import static dev.phalanx.processor.writing.ColumnWriter.isDirect;
import static dev.phalanx.processor.writing.ColumnWriter.load;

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
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Modifier;

/** Writes the part of a column that takes values apart into its arrays, and puts them together. */
final class ValueWriter {
  private static final CodeBlock VALUE = CodeBlock.of("value");

  private final Declaration.Data data;
  private final ClassName own;

  ValueWriter(Declaration.Data data) {
    this.data = data;
    this.own = Poet.type(data.name());
  }

  /**
   * Adds the methods that read and write enums, nested records and whole values, and write indexed
   * fields.
   */
  void addConversions(TypeSpec.Builder type) {
    for (FieldModel field : data.flattened()) {
      if (!isDirect(field)) {
        getter(field, type);
      }
      if (!ColumnWriter.isRaw(field)) {
        type.addMethod(setter(field));
      }
    }
    wholeValue(type);
    if (hasFinals()) {
      type.addField(boolean.class, "ownsFinals", Modifier.PRIVATE, Modifier.STATIC)
          .addMethod(checkedValue());
    }
  }

  /** The expression for a new instance of a class. */
  CodeBlock newValue() {
    return hasFinals() ? CodeBlock.of("newValue()") : CodeBlock.of("new $T()", own);
  }

  boolean hasFinals() {
    return data.fields().stream().anyMatch(field -> field.route().isFinal());
  }

  private MethodSpec checkedValue() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("newValue")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .returns(own)
            .addStatement("$T value = new $T()", own, own)
            .beginControlFlow("if (!ownsFinals)")
            .addStatement("$T other = new $T()", own, own);
    data.fields().stream()
        .filter(field -> field.route().isFinal())
        .forEach(
            field ->
                method.addStatement(
                    "$T.checkOwn($L, $L, $S)",
                    Api.FINAL_FIELDS,
                    Fields.read("value", field),
                    Fields.read("other", field),
                    shown(field)));
    return method
        .addStatement("ownsFinals = true")
        .endControlFlow()
        .addStatement("return value")
        .build();
  }

  private String shown(FieldModel field) {
    return data.name().display() + "." + field.dotted();
  }

  /** Adds the methods that a restore needs of classes, if any. */
  void addRestoring(TypeSpec.Builder type) {
    if (data.header().role() == Role.MUTABLE_SHARED && data.shape() == Shape.CLASS) {
      type.addMethod(
          Poet.override("readInto", TypeName.BOOLEAN)
              .addParameter(int.class, "row")
              .addParameter(Object.class, "target")
              .addStatement("$T value = ($T) target", own, own)
              .addCode(assign(data.fields()))
              .addStatement("return true")
              .build());
    }
    List<FieldModel> kept = data.flattened().stream().filter(this::isKeptWhole).toList();
    if (!kept.isEmpty()) {
      MethodSpec.Builder keep =
          Poet.override("keepRecordsOf", TypeName.VOID).addParameter(Api.FIELD_COLUMN, "other");
      for (FieldModel field : kept) {
        type.addField(field.type().withoutAnnotations(), written(field), Modifier.PRIVATE)
            .addField(field.type().withoutAnnotations(), kept(field), Modifier.PRIVATE);
        keep.addStatement(
            "$L = (($T) other).$L", kept(field), Poet.column(data.name()), written(field));
      }
      type.addMethod(keep.build());
    }
  }

  /** Statements that store a new instance named {@code value}, whose records may be null. */
  CodeBlock storeDefaults() {
    return stores(data.fields(), VALUE, true);
  }

  /** Whether a rollback hands a nested record back, sparing it a second run of its constructor. */
  private boolean isKeptWhole(FieldModel field) {
    return data.shape() == Shape.CLASS
        && data.header().role() != Role.FRAGMENT
        && field.storage() == Storage.RECORD
        && field.flattened().allMatch(ValueWriter::isConstant);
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
    if (!field.isNested()) {
      return CodeBlock.of("");
    }
    return CodeBlock.builder()
        .addStatement("$T.present($L, $S)", Api.FIELD, value, shown(field))
        .add(checks(field.children(), value))
        .build();
  }

  /** The getter of an enum, a nested record or an inline class. */
  private void getter(FieldModel field, TypeSpec.Builder type) {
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
    } else if (field.storage() == Storage.INLINE) {
      type.addMethod(
          getter.build().toBuilder()
              .addParameter(field.type(), "value")
              .addCode(assign(field.children()))
              .addStatement("return value")
              .build());
      getter.addStatement(
          "return $L",
          ColumnWriter.fill(
              field, "", "row", CodeBlock.of("new $T()", field.type().withoutAnnotations())));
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
    type.addMethod(getter.build());
  }

  private MethodSpec setter(FieldModel field) {
    return MethodSpec.methodBuilder(field.setter())
        .addParameter(int.class, "row")
        .addParameter(field.type(), "value")
        .addCode(check(field, VALUE))
        .addCode(
            indexed(
                stores(field, VALUE, false),
                field.reachesIndex(),
                field.storage() == Storage.RECORD))
        .build();
  }

  /** A record's accessor may throw when some of its fields have been stored. */
  private static CodeBlock indexed(CodeBlock stores, boolean reachesIndex, boolean callsAccessors) {
    if (!reachesIndex) {
      return stores;
    }
    return callsAccessors
        ? CodeBlock.builder()
            .beginControlFlow("try")
            .add(stores)
            .nextControlFlow("finally")
            .addStatement("reindex(row)")
            .endControlFlow()
            .build()
        : stores.toBuilder().addStatement("reindex(row)").build();
  }

  private void wholeValue(TypeSpec.Builder type) {
    MethodSpec.Builder read = Poet.override("read", own).addParameter(int.class, "row");
    switch (data.shape()) {
      case RECORD, MUTABLE_RECORD -> read.addStatement("return $L", construct(own, data.fields()));
      case SINGLETON -> read.addStatement("return $L", StaticAccess.member(own, "INSTANCE"));
      case CLASS ->
          read.addStatement("$T value = $L", own, newValue())
              .addCode(assign(data.fields()))
              .addStatement("return value");
      default -> read.addStatement("return $L", load(data.leaves().get(0), "", "row"));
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
              .addCode(indexed(CodeBlock.of("write(row, value);\n"), data.reachesIndex(), true))
              .build());
    }
  }

  private static CodeBlock construct(TypeName record, List<FieldModel> components) {
    return CodeBlock.of(
        "new $T($L)",
        record,
        components.stream().map(field -> load(field, "", "row")).collect(CodeBlock.joining(",$W")));
  }

  /** Statements that give the fields of {@code value} what {@code row} holds. */
  private CodeBlock assign(List<FieldModel> fields) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (FieldModel field : fields) {
      if (!field.route().isFinal()) {
        code.addStatement(Fields.assign("value", field, load(field, "", "row")));
      } else if (field.storage() == Storage.INLINE) {
        code.addStatement(ColumnWriter.fill(field, "", "row", Fields.read("value", field)));
      } else {
        code.addStatement(
            "$T.refill($L, $L, $S)",
            Api.FINAL_FIELDS,
            Fields.read("value", field),
            load(field, "", "row"),
            shown(field));
      }
    }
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
    } else if (!field.isNested()) {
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
}
