package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Parameter.Kind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the loop around one user method. Each gets a class of its own, with every argument in a
 * local, so that the JIT sees one callee, inlines it, and reduces the views to array accesses.
 */
final class StepWriter {
  /**
   * A view that may be null is an object that the JIT cannot take apart. So the loop, or for a
   * sparse view or a parent's the call, is repeated with and without the view, for up to this many
   * optional ones.
   */
  private static final int SPLIT_VIEWS = 2;

  private final Declaration.Processor processor;
  private final MethodModel method;
  private final NameAllocator names;
  private final Map<Parameter, Binding> bindings = new LinkedHashMap<>();

  StepWriter(Declaration.Processor processor, MethodModel method) {
    this.processor = processor;
    this.method = method;
    this.names =
        Binding.names(
            "processor",
            "wiring",
            "chunk",
            "chunkAccessor",
            "from",
            "to",
            "unit",
            "row",
            "rows",
            "parents",
            "index",
            "entities");
  }

  TypeSpec write(String name) {
    ClassName own = Poet.type(processor.name());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .superclass(Api.STEP)
            .addJavadoc("Calls {@link $T#$L}.\n", own, method.name())
            .addField(own, "processor", Modifier.PRIVATE, Modifier.FINAL);
    MethodSpec.Builder constructor =
        MethodSpec.constructorBuilder()
            .addParameter(own, "processor")
            .addParameter(Api.METHOD_WIRING, "wiring")
            .addStatement("this.processor = processor");
    List<Parameter> filterParameters =
        method.chunkFilter().map(MethodModel.ChunkFilter::parameters).orElse(List.of());
    Stream.concat(method.parameters().stream(), filterParameters.stream())
        .filter(parameter -> parameter.kind() != Kind.ENTITY && parameter.kind() != Kind.CHUNK)
        .distinct()
        .forEach(parameter -> bindings.put(parameter, Binding.of(parameter, names)));
    bindings
        .values()
        .forEach(
            binding ->
                binding.wire(type, constructor, Poet.classLiteral(binding.parameter().target())));
    type.addMethod(constructor.build());
    method.chunkFilter().ifPresent(test -> type.addMethod(accepts(test)));
    runs()
        .forEach(
            run ->
                type.addMethod(
                    run.addParameter(Api.UNIT, "unit").addException(Throwable.class).build()));
    return type.build();
  }

  private MethodSpec accepts(MethodModel.ChunkFilter test) {
    return Poet.override("accepts", TypeName.BOOLEAN)
        .addParameter(Api.RAW_CHUNK, "chunk")
        .addException(Throwable.class)
        .addCode(once("return $L", test.name(), test.parameters()))
        .build();
  }

  private List<MethodSpec.Builder> runs() {
    if (method.kind() == MethodModel.Kind.EXECUTE || method.takesEverySignal()) {
      return List.of(
          Poet.override("runOnce", TypeName.VOID)
              .addCode(once("$L", method.name(), method.parameters())));
    }
    if (method.kind() == MethodModel.Kind.FOR_EACH_CHUNK) {
      return List.of(overRows("runRows").addCode(once("$L", method.name(), method.parameters())));
    }
    if (method.picksRows(processor.uses())) {
      return List.of(loop(true));
    }
    // Where a whole range has changed, the plain loop can still be vectorised.
    return method.changed().isEmpty() ? List.of(loop(false)) : List.of(loop(false), loop(true));
  }

  private static MethodSpec.Builder overRows(String name) {
    return Poet.override(name, TypeName.VOID)
        .addParameter(Api.RAW_CHUNK, "chunk")
        .addParameter(int.class, "from")
        .addParameter(int.class, "to");
  }

  private MethodSpec.Builder loop(boolean isPicked) {
    MethodSpec.Builder run = overRows(isPicked ? "runPicked" : "runRows");
    List<Binding> views =
        bound(method.parameters()).stream().filter(binding -> binding.kind() == Kind.ROW).toList();
    List<Binding> split = splitViews().filter(Binding::isOptionalByChunk).toList();
    run.addStatement("$T processor = this.processor", Poet.type(processor.name()))
        .addCode(declare(method.parameters(), split));
    if (method.takes(Kind.ENTITY) || views.stream().anyMatch(Binding::isSparseView)) {
      run.addStatement("long[] entities = chunk.entities()");
    }
    if (isPicked) {
      run.addStatement("int[] rows = unit.rows()");
    }
    if (method.takes(Kind.PARENT)) {
      run.addStatement("int[] parents = unit.parents()");
    }
    CodeBlock.Builder seeks = CodeBlock.builder();
    views.stream()
        .filter(view -> !split.contains(view))
        .forEach(view -> seeks.add(view.seek(view.isOptionalByChunk())));
    return run.addCode(loops(isPicked, split, seeks.build(), closes(method.parameters(), split)));
  }

  private Stream<Binding> splitViews() {
    return bound(method.parameters()).stream()
        .filter(
            view ->
                view.kind() == Kind.PARENT
                    || (view.kind() == Kind.ROW && view.parameter().isOptional()))
        .limit(SPLIT_VIEWS);
  }

  private static boolean differsByRow(Binding view) {
    return view.kind() == Kind.PARENT || view.isOptionalByRow();
  }

  private static CodeBlock isInRow(Binding view) {
    return view.kind() == Kind.PARENT
        ? CodeBlock.of(
            "$L($L, $L, parents[index])",
            view.factory("aimAtParent"),
            view.variable(),
            view.field())
        : view.isPresent();
  }

  /** A single call, as the one argument of a statement's format. */
  private CodeBlock once(String statement, String name, List<Parameter> parameters) {
    CodeBlock body =
        CodeBlock.builder().addStatement(statement, call(name, parameters, Map.of())).build();
    return declare(parameters, List.of()).toBuilder()
        .add(Binding.closing(body, closes(parameters, List.of())))
        .build();
  }

  /** One loop for each way in which the undecided views can be present. */
  private CodeBlock loops(
      boolean isPicked, List<Binding> undecided, CodeBlock seeks, CodeBlock closes) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (undecided.isEmpty()) {
      if (isPicked) {
        code.beginControlFlow("for (int index = from; index < to; index++)")
            .addStatement("int row = rows[index]");
      } else {
        code.beginControlFlow("for (int row = from; row < to; row++)");
      }
      code.add(seeks)
          .add(calls(splitViews().filter(StepWriter::differsByRow).toList(), Map.of()))
          .endControlFlow();
      return Binding.closing(code.build(), closes);
    }
    Binding view = undecided.get(0);
    List<Binding> rest = undecided.subList(1, undecided.size());
    return code.beginControlFlow("if ($L)", view.isPresent())
        .addStatement("$T $L = $L", view.type(), view.variable(), view.presentValue())
        .add(
            loops(
                isPicked,
                rest,
                seeks.toBuilder().add(view.seek(false)).build(),
                closes.toBuilder().add(view.close(false)).build()))
        .nextControlFlow("else")
        .addStatement("$T $L = null", view.type(), view.variable())
        .add(loops(isPicked, rest, seeks, closes))
        .endControlFlow()
        .build();
  }

  /** One call for each way in which the undecided views can be present in a row. */
  private CodeBlock calls(List<Binding> undecided, Map<Parameter, CodeBlock> decided) {
    if (undecided.isEmpty()) {
      return CodeBlock.builder()
          .addStatement(call(method.name(), method.parameters(), decided))
          .build();
    }
    Binding view = undecided.get(0);
    List<Binding> rest = undecided.subList(1, undecided.size());
    Map<Parameter, CodeBlock> present = new HashMap<>(decided);
    Map<Parameter, CodeBlock> absent = new HashMap<>(decided);
    present.put(view.parameter(), CodeBlock.of("$L", view.variable()));
    // The cast keeps the call from an overload.
    absent.put(view.parameter(), CodeBlock.of("($T) null", view.type()));
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", isInRow(view))
        .add(calls(rest, present))
        .nextControlFlow("else")
        .add(calls(rest, absent))
        .endControlFlow()
        .build();
  }

  private List<Binding> bound(List<Parameter> parameters) {
    return parameters.stream().distinct().map(bindings::get).filter(Objects::nonNull).toList();
  }

  private static boolean takesChunk(List<Parameter> parameters) {
    return parameters.stream().anyMatch(parameter -> parameter.kind() == Kind.CHUNK);
  }

  /** Puts the arguments in locals, but for the split views, which each loop has of its own. */
  private CodeBlock declare(List<Parameter> parameters, List<Binding> split) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (takesChunk(parameters)) {
      code.addStatement("$1T chunkAccessor = new $1T(chunk)", Api.CHUNK_ACCESSOR);
    }
    for (Binding binding : bound(parameters)) {
      if (!split.contains(binding)) {
        code.add(binding.declare());
      }
    }
    return code.build();
  }

  /** Closes the accessors that {@link #declare} made. */
  private CodeBlock closes(List<Parameter> parameters, List<Binding> split) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (takesChunk(parameters)) {
      code.addStatement("$T.close(chunkAccessor)", Api.CURSORS);
    }
    for (Binding binding : bound(parameters)) {
      if (!split.contains(binding)) {
        code.add(binding.close(binding.isOptionalByChunk()));
      }
    }
    return code.build();
  }

  private CodeBlock call(
      String name, List<Parameter> parameters, Map<Parameter, CodeBlock> decided) {
    return CodeBlock.of(
        "processor.$L($L)",
        name,
        parameters.stream()
            .map(parameter -> decided.getOrDefault(parameter, argument(parameter)))
            .collect(CodeBlock.joining(",$W")));
  }

  private CodeBlock argument(Parameter parameter) {
    Binding binding = bindings.get(parameter);
    if (binding == null) {
      String entity = method.takesEverySignal() ? "unit.addressee()" : "entities[row]";
      return CodeBlock.of(parameter.kind() == Kind.CHUNK ? "chunkAccessor" : entity);
    }
    return differsByRow(binding)
        ? CodeBlock.of("$L ? $L : null", isInRow(binding), binding.variable())
        : CodeBlock.of("$L", binding.variable());
  }
}
