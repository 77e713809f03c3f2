package dev.phalanx.processor.writing.schema;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.ordering.Schedule;
import dev.phalanx.processor.writing.StaticAccess;
import java.util.ArrayList;
import java.util.List;

/** The statements that fill a {@code SchemaPlan}, with the comments that explain them. */
final class Statements {
  static final ClassName PLAN = ClassName.get("dev.phalanx.spi", "SchemaPlan");

  private static final ClassName PHASE = ClassName.get(Phase.class);
  private static final int COMMENT_WIDTH = 86;

  /** Compilers recurse along a chain of calls, so a longer one is written as statements. */
  private static final int LONGEST_CHAIN = 16;

  private final Captions captions;

  /** Some code, and the number of calls in it, which bounds its size in a class file. */
  record Block(CodeBlock code, int calls) {}

  Statements(Captions captions) {
    this.captions = captions;
  }

  static ClassName className(Name name) {
    List<String> names = name.simpleNames();
    return ClassName.get(
        name.packageName(), names.get(0), names.stream().skip(1).toArray(String[]::new));
  }

  Block declare(SchemaModel.Member member) {
    return call("declare", described(member.name(), member.fingerprint()));
  }

  List<Block> sequence(Schedule.Sequence sequence) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        sequence instanceof Schedule.InPhase inPhase
            ? call("phase", CodeBlock.of("$T.$L", PHASE, inPhase.phase().name()))
            : call("handRun", instance(((Schedule.HandRun) sequence).root())));
    for (int i = 0; i < sequence.entries().size(); i++) {
      blocks.add(entry(sequence, i));
    }
    return blocks;
  }

  private Block call(String method, CodeBlock arguments) {
    return new Block(CodeBlock.of("plan.$L($L);\n", method, arguments), 1);
  }

  private Block entry(Schedule.Sequence sequence, int index) {
    Schedule.Entry entry = sequence.entries().get(index);
    ProcessorNode processor = entry.processor();
    CodeBlock.Builder code =
        CodeBlock.builder().add("\n// $L\n", captions.heading(sequence, index));
    captions.uses(processor).forEach(line -> addComment(code, line));
    captions.flags(sequence, index).forEach(line -> addComment(code, line));

    List<CodeBlock> calls = new ArrayList<>();
    for (Schedule.Edge edge : entry.edges()) {
      calls.add(CodeBlock.of(".after($L,$W$S)", instance(edge.earlier()), edge.reason()));
    }
    for (Schedule.Interval interval : entry.intervals()) {
      calls.add(CodeBlock.of(".every($Lf, $L)", interval.seconds(), instance(interval.owner())));
    }
    if (entry.fused()) {
      calls.add(CodeBlock.of(".fusedWithPrevious()"));
    }
    CodeBlock run =
        CodeBlock.of("plan.run($L)", described(processor.name(), processor.fingerprint()));
    if (calls.size() <= LONGEST_CHAIN) {
      code.add(run).add("$>$>");
      calls.forEach(call -> code.add("\n$L", call));
      code.add(";$<$<\n");
    } else {
      String variable = "planEntry" + (index + 1);
      code.add("$T $L = $L;\n", PLAN.nestedClass("Entry"), variable, run);
      calls.forEach(call -> code.add("$L$L;\n", variable, call));
    }
    return new Block(code.build(), calls.size() + 1);
  }

  private static void addComment(CodeBlock.Builder code, String text) {
    StringBuilder line = new StringBuilder();
    for (String word : text.split(" ", -1)) {
      if (!line.isEmpty() && line.length() + word.length() > COMMENT_WIDTH) {
        code.add("//   $L\n", line.toString());
        line = new StringBuilder("  ");
      }
      line.append(' ').append(word);
    }
    code.add("//   $L\n", line.toString());
  }

  private static CodeBlock instance(Name name) {
    return StaticAccess.member(className(name.descriptor()), "INSTANCE");
  }

  private static CodeBlock described(Name name, long fingerprint) {
    return CodeBlock.of("$L, 0x$LL", instance(name), Long.toHexString(fingerprint));
  }
}
