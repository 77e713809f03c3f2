package dev.phalanx.processor.writing;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Parameter.Kind;
import dev.phalanx.processor.model.Words;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * How generated code supplies one parameter: what it asks the wiring for once, and how it gets from
 * that to the argument.
 *
 * @param variable the local that holds the argument
 * @param field the field that holds what the wiring gave
 * @param row the local that holds the row of a view in its column
 */
record Binding(Parameter parameter, String variable, String field, String row) {
  /** Names variables after types, so that the user's parameter names cannot get in the way. */
  static Binding of(Parameter parameter, NameAllocator names) {
    List<String> simpleNames = parameter.target().simpleNames();
    String noun = Words.decapitalize(simpleNames.get(simpleNames.size() - 1));
    String variable =
        names.newName(
            noun
                + switch (parameter.kind()) {
                  case LOOKUP, TAG_LOOKUP, SHARED_LOOKUP -> "Lookup";
                  case INDEX -> "Index";
                  case NEAR -> "Near";
                  case PARENT -> "OfParent";
                  case SENDER -> "Signals";
                  case LOCALS -> "Locals";
                  default -> "";
                });
    String field =
        switch (parameter.kind()) {
          case ROW, COLUMNS, SHARED, CHUNK_FRAGMENT, PARENT -> names.newName(variable + "Table");
          case COMMANDS, SENDER, LOCAL, NEAR -> names.newName(variable + "Slot");
          default -> variable;
        };
    return new Binding(
        parameter, variable, field, parameter.isSparse() ? names.newName(variable + "Row") : "row");
  }

  /** Returns an allocator that avoids the given names, and the runtime's and the JDK's packages. */
  static NameAllocator names(String... reserved) {
    NameAllocator names = new NameAllocator();
    Stream.concat(Stream.of(reserved), Stream.of("dev", "java")).forEach(names::newName);
    return names;
  }

  Kind kind() {
    return parameter.kind();
  }

  /** Whether it is a view or ref of a sparse fragment, which finds its row by the entity. */
  boolean isSparseView() {
    return kind() == Kind.ROW && parameter.isSparse();
  }

  /** Whether the argument is null for some chunks. */
  boolean isOptionalByChunk() {
    return parameter.isOptional() && !parameter.isSparse();
  }

  /** Whether the argument is null for some rows of a chunk. Its variable never is. */
  boolean isOptionalByRow() {
    return parameter.isOptional() && parameter.isSparse();
  }

  /** The same parameter as a chunk's worth. */
  Binding byChunk() {
    return kind() == Kind.ROW
        ? new Binding(
            new Parameter(
                Kind.COLUMNS,
                parameter.target(),
                parameter.writes(),
                parameter.isOptional(),
                false),
            variable,
            field,
            row)
        : this;
  }

  /** The argument's type. */
  TypeName type() {
    Name target = parameter.target();
    return switch (kind()) {
      case ROW, PARENT -> Poet.view(target, parameter.writes());
      case COLUMNS -> Poet.columns(target, parameter.writes());
      case LOOKUP, TAG_LOOKUP, SHARED_LOOKUP -> Poet.lookup(target, parameter.writes());
      case INDEX -> Poet.generated(target, "Index");
      case QUERY -> Poet.generated(target, "Query");
      case NEAR -> NearWriter.near(target);
      case SENDER -> ParameterizedTypeName.get(Api.SIGNALS, Poet.type(target));
      case LOCALS -> ParameterizedTypeName.get(Api.LOCALS, Poet.type(target));
      default -> Poet.type(target);
    };
  }

  /** Adds the field and its assignment, unless the argument comes with the call. */
  void wire(TypeSpec.Builder owner, MethodSpec.Builder constructor, CodeBlock literal) {
    if (kind() == Kind.SIGNAL) {
      return;
    }
    TypeName fieldType =
        switch (kind()) {
          case ROW, COLUMNS, SHARED, CHUNK_FRAGMENT, PARENT -> Poet.table(parameter.isSparse());
          case COMMANDS, SENDER, LOCAL, NEAR -> ParameterizedTypeName.get(Api.SLOT, type());
          default -> type();
        };
    owner.addField(fieldType, field, Modifier.PRIVATE, Modifier.FINAL);
    constructor.addStatement("this.$L = $L", field, request(literal));
  }

  private CodeBlock request(CodeBlock literal) {
    boolean writes = parameter.writes();
    CodeBlock table =
        CodeBlock.of("wiring.$L($L)", Poet.tableRequest(parameter.isSparse(), writes), literal);
    return switch (kind()) {
      case LOOKUP -> CodeBlock.of("$L($L)", factory(writes ? "writableLookup" : "lookup"), table);
      case TAG_LOOKUP, SHARED_LOOKUP ->
          CodeBlock.of("$L(wiring.readPart($L))", factory("lookup"), literal);
      case INDEX -> CodeBlock.of("$L(wiring)", factory("index"));
      case SUBSYSTEM ->
          CodeBlock.of(writes ? "wiring.writeSubsystem($L)" : "wiring.readSubsystem($L)", literal);
      case QUERY -> CodeBlock.of("$L(wiring)", factory("query"));
      case NEAR ->
          CodeBlock.of(
              "wiring.near($L,$W$T::near)", factory("SPACE"), Poet.descriptor(parameter.target()));
      case SENDER -> CodeBlock.of("wiring.signals($L)", literal);
      case LOCAL -> CodeBlock.of("wiring.local($L, $T::new)", literal, type());
      case LOCALS -> CodeBlock.of("wiring.locals($L)", literal);
      case HIERARCHY -> CodeBlock.of("wiring.hierarchy()");
      case ENTITIES -> CodeBlock.of("wiring.entities()");
      case TICK -> CodeBlock.of("wiring.tick()");
      case COMMANDS -> CodeBlock.of("wiring.commands()");
      case RESERVATIONS -> CodeBlock.of("wiring.reservations()");
      default -> table;
    };
  }

  /** Puts the argument in its variable, given {@code chunk} and {@code unit}. */
  CodeBlock declare() {
    CodeBlock value =
        isOptionalByChunk()
            ? CodeBlock.of("$L$W? $L$W: null", isPresent(), presentValue())
            : presentValue();
    return CodeBlock.builder().addStatement("$T $L =$W$L", type(), variable, value).build();
  }

  /** The test for an optional argument. For a sparse view, it must follow {@link #seek}. */
  CodeBlock isPresent() {
    return isSparseView()
        ? CodeBlock.of("$L != $T.ABSENT", row, Api.SPARSE_TABLE)
        : CodeBlock.of("$L.isIn(chunk)", field);
  }

  /** The argument, for a chunk that is known to have the type. */
  CodeBlock presentValue() {
    boolean writes = parameter.writes();
    return switch (kind()) {
      case ROW ->
          CodeBlock.of(
              "$L($L.column($L))",
              factory(writes ? "ref" : "view"),
              field,
              isSparseView() ? "" : "chunk");
      case COLUMNS ->
          CodeBlock.of(
              "$L($L.column(chunk))", factory(writes ? "writableColumns" : "columns"), field);
      case SHARED, CHUNK_FRAGMENT -> CodeBlock.of("($T) $L.value(chunk)", type(), field);
      case PARENT -> CodeBlock.of("$L(null)", factory("view"));
      case COMMANDS, SENDER, LOCAL -> CodeBlock.of("$L.in(unit)", field);
      case NEAR -> CodeBlock.of("$T.openNear($L.in(unit))", Api.CURSORS, field);
      case SIGNAL -> CodeBlock.of("($T) unit.signal()", type());
      default -> CodeBlock.of("this.$L", field);
    };
  }

  /** Moves a view to the entity in {@code row}, given {@code entities} if the view is sparse. */
  CodeBlock seek(boolean mayBeNull) {
    if (isSparseView()) {
      return CodeBlock.builder()
          .addStatement("int $L = $L.rowOfLiving(entities[row])", row, field)
          .addStatement("$T.seek($L, $L)", Api.CURSORS, variable, row)
          .build();
    }
    return onAccessor("$T.seek($L, row)", mayBeNull);
  }

  /** Makes later uses of the argument throw. Empty unless it is an accessor. */
  CodeBlock close(boolean mayBeNull) {
    return switch (kind()) {
      case ROW, COLUMNS, PARENT -> onAccessor("$T.close($L)", mayBeNull);
      case NEAR ->
          CodeBlock.builder().addStatement("$T.closeNear($L)", Api.CURSORS, variable).build();
      default -> CodeBlock.of("");
    };
  }

  private CodeBlock onAccessor(String format, boolean mayBeNull) {
    CodeBlock statement = CodeBlock.builder().addStatement(format, Api.CURSORS, variable).build();
    return mayBeNull
        ? CodeBlock.builder()
            .beginControlFlow("if ($L != null)", variable)
            .add(statement)
            .endControlFlow()
            .build()
        : statement;
  }

  /** Runs the body, and closes accessors however it ends. */
  static CodeBlock closing(CodeBlock body, CodeBlock closes) {
    return closes.isEmpty()
        ? body
        : CodeBlock.builder()
            .beginControlFlow("try")
            .add(body)
            .nextControlFlow("finally")
            .add(closes)
            .endControlFlow()
            .build();
  }

  /** A static method of the target's descriptor. */
  CodeBlock factory(String name) {
    return StaticAccess.member(Poet.descriptor(parameter.target()), name);
  }
}
