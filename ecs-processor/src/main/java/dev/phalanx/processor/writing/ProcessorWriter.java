package dev.phalanx.processor.writing;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.phalanx.annotations.Mode;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.MethodModel;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Placement;
import dev.phalanx.processor.model.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the descriptor of a processor. */
final class ProcessorWriter {
  private ProcessorWriter() {}

  static void describe(Declaration.Processor processor, Descriptor descriptor) {
    Placement placement = processor.placement();
    descriptor.extend(
        Api.PROCESSOR_TYPE,
        processor.methods().stream()
            .flatMap(method -> entries(method, processor).stream())
            .toList());
    descriptor.newInstance(processor.isInstantiable(), true);
    placement
        .group()
        .ifPresent(
            group ->
                descriptor.type.addMethod(
                    Poet.returning(
                        "group",
                        ParameterizedTypeName.get(
                            ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class)),
                        "$L",
                        Poet.classLiteral(group))));
    if (placement.modes().size() < Mode.values().length) {
      CodeBlock modes =
          placement.modes().stream()
              .sorted()
              .map(mode -> CodeBlock.of("$T.$L", Mode.class, mode))
              .collect(CodeBlock.joining(", "));
      descriptor.type.addMethod(
          Poet.returning(
              "modes",
              ParameterizedTypeName.get(Set.class, Mode.class),
              "$T.of($L)",
              Set.class,
              modes));
    }
    spaces(processor, descriptor.type);
    descriptor.flag("isMainThread", placement.mainThread());
    descriptor.flag("flushesAfter", placement.flushAfter());
    descriptor.flag("isPresentation", placement.presentation());
    StateWriter.describe(processor.name(), processor.state(), descriptor);
    steps(processor, descriptor.type);
  }

  private static void spaces(Declaration.Processor processor, TypeSpec.Builder type) {
    CodeBlock spaces =
        processor.methods().stream()
            .flatMap(method -> method.targets(Parameter.Kind.NEAR).stream())
            .distinct()
            .map(query -> StaticAccess.member(Poet.descriptor(query), "SPACE"))
            .collect(CodeBlock.joining(",$W"));
    if (!spaces.isEmpty()) {
      type.addMethod(
          Poet.returning(
              "spaces",
              ParameterizedTypeName.get(ClassName.get(List.class), Api.SPACE),
              "$T.of($L)",
              List.class,
              spaces));
    }
  }

  private static void steps(Declaration.Processor processor, TypeSpec.Builder type) {
    MethodSpec.Builder bind =
        Poet.override("bind", Api.STEP)
            .addParameter(int.class, "method")
            .addParameter(Object.class, "processor")
            .addParameter(Api.METHOD_WIRING, "wiring")
            .beginControlFlow("switch (method)");
    NameAllocator names = new NameAllocator();
    // A nested class would hide one in the default package, which cannot be qualified.
    processor
        .mentioned()
        .filter(name -> name.packageName().isEmpty())
        .map(name -> name.outermost().display())
        .distinct()
        .forEach(names::newName);
    int index = 0;
    for (MethodModel method : processor.methods()) {
      String step = names.newName(Words.capitalize(method.name()) + "_Step");
      type.addType(new StepWriter(processor, method).write(step));
      int first = index;
      index += entries(method, processor).size();
      bind.addStatement(
          "case $L: return new $L(($T) processor, wiring)",
          IntStream.range(first, index).mapToObj(String::valueOf).collect(Collectors.joining(", ")),
          step,
          Poet.type(processor.name()));
    }
    type.addMethod(
        bind.addStatement("default: throw new $T()", IndexOutOfBoundsException.class)
            .endControlFlow()
            .build());
  }

  /** To the runtime, an observer of several types is one method for each. */
  private static List<CodeBlock> entries(MethodModel method, Declaration.Processor processor) {
    return method.kind().observesTypes()
        ? method.observed().stream().map(type -> entry(method, List.of(type), processor)).toList()
        : List.of(entry(method, method.targets(Parameter.Kind.SIGNAL), processor));
  }

  private static CodeBlock entry(
      MethodModel method, List<Name> subjects, Declaration.Processor processor) {
    CodeBlock.Builder code = CodeBlock.builder();
    String factory =
        method.takesEverySignal()
            ? "onEverySignal"
            : Words.decapitalize(method.kind().annotation());
    code.add("$T.$L($S", Api.PROCESSOR_METHOD, factory, method.name());
    subjects.forEach(subject -> code.add(", $L", Poet.classLiteral(subject)));
    if (method.kind() != MethodModel.Kind.EXECUTE && !method.takesEverySignal()) {
      code.add(",$W$L", Poet.filter(method.filter(), Poet::classLiteral));
    }
    code.add(")$>$>");
    if (method.parallel()) {
      code.add("\n.parallel()");
    }
    if (processor.hazardOf(method).isPresent()) {
      code.add("\n.onOneThread()");
    }
    if (processor.canFuse(method)) {
      code.add("\n.rowLocal()");
    }
    if (method.takes(Parameter.Kind.PARENT)) {
      code.add(listing("parentsFirst", method.targets(Parameter.Kind.PARENT)));
    } else if (method.picksRows(processor.uses())) {
      code.add("\n.pickedRows()");
    }
    code.add(
        listing(
            "writing",
            method.parameters().stream()
                .filter(Parameter::writesRows)
                .map(Parameter::target)
                .toList()));
    if (method.chunkFilter().isPresent()) {
      code.add("\n.chunkFilter()");
    }
    return code.add(listing("whenChanged", method.changed())).add("$<$<").build();
  }

  /** A chained call that takes types, or nothing if there are none. */
  private static CodeBlock listing(String call, List<Name> types) {
    return types.isEmpty()
        ? CodeBlock.of("")
        : CodeBlock.of("\n.$L($L)", call, Poet.classLiterals(types, Poet::classLiteral));
  }
}
