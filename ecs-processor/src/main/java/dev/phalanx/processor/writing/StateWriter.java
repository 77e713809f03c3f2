package dev.phalanx.processor.writing;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.StateModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Writes how snapshots reach the fields of a processor or subsystem. */
final class StateWriter {
  private static final ClassName STATE = ClassName.get("dev.phalanx.spi", "State");
  private static final TypeName VALUES = ArrayTypeName.of(TypeName.OBJECT);

  private final StateModel state;
  private final ClassName own;
  private final List<FieldModel> flattened;

  private StateWriter(Name name, StateModel state) {
    this.state = state;
    own = Poet.type(name);
    flattened = state.fields().stream().flatMap(FieldModel::flattened).toList();
  }

  static void describe(Name name, StateModel state, Descriptor descriptor) {
    StateWriter writer = new StateWriter(name, state);
    List<CodeBlock> traits = writer.traits();
    if (!state.fields().isEmpty() || !traits.isEmpty()) {
      descriptor.type.addMethod(
          Poet.returning(
              "state",
              STATE,
              "$T.of($L)$L",
              STATE,
              writer.flattened.stream().map(Poet::field).collect(CodeBlock.joining(",$W")),
              CodeBlock.join(traits, "")));
    }
    if (!state.fields().isEmpty()) {
      descriptor.type.addMethod(writer.read()).addMethod(writer.write());
    }
  }

  private List<CodeBlock> traits() {
    List<CodeBlock> calls = new ArrayList<>();
    if (state.savesItself()) {
      calls.add(call("withSaveMethod", state.savedByHand()));
    }
    if (state.isTransient()) {
      calls.add(call("allTransient", List.of()));
    }
    if (!state.transients().isEmpty()) {
      calls.add(call("withTransient", state.transients()));
    }
    if (!state.unsavable().isEmpty()) {
      calls.add(call("withUnsavable", state.unsavable()));
    }
    return calls;
  }

  private static CodeBlock call(String method, List<String> arguments) {
    return CodeBlock.of("\n.$L($L)", method, Poet.strings(arguments, ",$W"));
  }

  private MethodSpec read() {
    List<CodeBlock> values = new ArrayList<>();
    state
        .fields()
        .forEach(field -> addValues(field, "typed." + field.route().read(), List.of(), values));
    return Poet.override("readState", VALUES)
        .addParameter(Object.class, "instance")
        .addStatement("$T typed = ($T) instance", own, own)
        .addStatement("return new $T {$L}", VALUES, CodeBlock.join(values, ",$W"))
        .build();
  }

  /** The guards say that a record around the field is null. */
  private static void addValues(
      FieldModel field, String value, List<String> guards, List<CodeBlock> values) {
    values.add(
        guards.isEmpty()
            ? CodeBlock.of("$L", value)
            : CodeBlock.of("$L ? null : $L", String.join(" || ", guards), value));
    List<String> inner = Stream.concat(guards.stream(), Stream.of(value + " == null")).toList();
    field
        .children()
        .forEach(child -> addValues(child, value + "." + child.route().read(), inner, values));
  }

  private MethodSpec write() {
    MethodSpec.Builder method =
        Poet.override("writeState", TypeName.VOID)
            .addParameter(Object.class, "instance")
            .addParameter(VALUES, "values")
            .addStatement("$T typed = ($T) instance", own, own);
    state
        .fields()
        .forEach(field -> method.addStatement(Fields.assign("typed", field, value(field))));
    return method.build();
  }

  private CodeBlock value(FieldModel field) {
    TypeName type = field.type().withoutAnnotations();
    int index = flattened.indexOf(field);
    CodeBlock given =
        type.equals(TypeName.OBJECT)
            ? CodeBlock.of("values[$L]", index)
            : CodeBlock.of("($T) values[$L]", type, index);
    return field.storage() != FieldModel.Storage.RECORD
        ? given
        : CodeBlock.of(
            "values[$L] != $T.REBUILD$W? $L$W: new $T($L)",
            index,
            STATE,
            given,
            type,
            field.children().stream().map(this::value).collect(CodeBlock.joining(",$W")));
  }
}
