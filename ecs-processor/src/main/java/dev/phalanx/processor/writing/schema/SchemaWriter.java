package dev.phalanx.processor.writing.schema;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.NameAllocator;
import com.squareup.javapoet.TypeSpec;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.ordering.Schedule;
import dev.phalanx.processor.writing.schema.Statements.Block;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class that gives a schema's schedule to the runtime, and to whoever reads it. */
public final class SchemaWriter {
  private static final int SPI_VERSION = 2;
  private static final ClassName LAUNCHER = ClassName.get("dev.phalanx.spi.launch", "Launcher");
  private static final ClassName BUILDER = ClassName.get("dev.phalanx", "World", "Builder");

  /** A call takes about 12 bytes and 8 constants, against limits of 65,535 for each. */
  private static final int CALLS_PER_METHOD = 400;

  private final SchemaModel model;
  private final Schedule schedule;
  private final Captions captions;

  private final TypeSpec.Builder type;
  private final NameAllocator methodNames = new NameAllocator();
  private final List<MethodSpec> sections = new ArrayList<>();

  private SchemaWriter(SchemaModel model, Schedule schedule) {
    this.model = model;
    this.schedule = schedule;
    captions = new Captions(model);

    type = TypeSpec.classBuilder(Statements.className(model.name().generated("Schema")));
  }

  /** Returns the class, for the caller to mark as generated and write. */
  public static TypeSpec.Builder write(SchemaModel model, Schedule schedule) {
    return new SchemaWriter(model, schedule).write();
  }

  private TypeSpec.Builder write() {
    Statements statements = new Statements(captions);
    Stream<SchemaModel.Member> groups =
        schedule.groups().stream()
            .map(group -> new SchemaModel.Member(group.name(), group.fingerprint()));
    addSection(
        "declarations",
        CodeBlock.of("Declares the data, subsystems and groups.\n"),
        Stream.concat(model.data().stream(), groups)
            .sorted(Comparator.comparing(SchemaModel.Member::name))
            .map(statements::declare)
            .toList());
    for (Schedule.Sequence sequence : schedule.sequences()) {
      addSection(methodName(sequence), summary(sequence), statements.sequence(sequence));
    }
    if (model.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    return type.addModifiers(Modifier.FINAL)
        .addJavadoc(overview())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addJavadoc("Not for use: see {@link #builder}.\n")
                .addModifiers(Modifier.PRIVATE)
                .build())
        .addMethod(builder())
        .addMethods(sections);
  }

  private CodeBlock overview() {
    CodeBlock.Builder doc =
        CodeBlock.builder()
            .add("The schedule of {@link $T}.\n\n", Statements.className(model.name()))
            .add("<p>A tick gives the result of running each phase's processors in the order\n")
            .add("listed. Each waits for those named by its {@code after} calls, and for all\n")
            .add("that they wait for; the rest may overlap. Fused processors take each chunk in\n")
            .add("turn.\n");
    if (!model.excluded().isEmpty()) {
      doc.add("\n<p>Excluded:\n<ul>\n");
      new TreeSet<>(model.excluded())
          .forEach(name -> doc.add("  <li>{@code $L}\n", captions.label(name)));
      doc.add("</ul>\n");
    }
    return doc.build();
  }

  private MethodSpec builder() {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("builder")
            .addJavadoc("Starts setting up a world.\n\n@return a new builder\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(BUILDER)
            .addStatement(
                "$1T plan = new $1T($2S, $3L)",
                Statements.PLAN,
                model.name().qualified(),
                SPI_VERSION);
    sections.forEach(section -> method.addStatement("$N(plan)", section));
    return method.addStatement("return $T.builder(plan)", LAUNCHER).build();
  }

  private static String methodName(Schedule.Sequence sequence) {
    if (sequence instanceof Schedule.HandRun handRun) {
      return "handRun" + String.join("", handRun.root().simpleNames());
    }
    String[] words = ((Schedule.InPhase) sequence).phase().name().split("_", -1);
    return words[0].toLowerCase(Locale.ROOT)
        + Stream.of(words)
            .skip(1)
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining());
  }

  private CodeBlock summary(Schedule.Sequence sequence) {
    CodeBlock.Builder doc = CodeBlock.builder().add("$L", captions.title(sequence));
    if (sequence.entries().isEmpty()) {
      return doc.add(", has no processors.\n").build();
    }
    doc.add(".\n\n<ol>\n");
    for (Schedule.Entry entry : sequence.entries()) {
      Name name = entry.processor().name();
      doc.add(
          "  <li>{@link $T $L}\n", Statements.className(name.descriptor()), captions.label(name));
    }
    return doc.add("</ol>\n").build();
  }

  /** Adds a method. A long one is cut into nested classes, each with a constant pool of its own. */
  private void addSection(String suggestedName, CodeBlock doc, List<Block> blocks) {
    String name = methodNames.newName(suggestedName);
    List<CodeBlock> parts = split(blocks);
    MethodSpec.Builder section = filler(name, doc);
    if (parts.size() == 1) {
      section.addCode(parts.get(0));
    } else {
      for (CodeBlock code : parts) {
        TypeSpec part =
            TypeSpec.classBuilder("Part" + (type.typeSpecs.size() + 1))
                .addJavadoc("A part of {@link #$L}, which is too long for one method.\n", name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addMethod(
                    MethodSpec.constructorBuilder()
                        .addJavadoc("Not for use.\n")
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethod(filler("addTo", CodeBlock.of("Adds this part.\n")).addCode(code).build())
                .build();
        type.addType(part);
        section.addStatement("$N.addTo(plan)", part);
      }
    }
    sections.add(section.build());
  }

  private MethodSpec.Builder filler(String name, CodeBlock doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L\n@param plan the plan to add to\n", doc)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .addParameter(Statements.PLAN, "plan");
  }

  private static List<CodeBlock> split(List<Block> blocks) {
    List<CodeBlock> parts = new ArrayList<>();
    CodeBlock.Builder part = CodeBlock.builder();
    int calls = 0;
    for (Block block : blocks) {
      if (calls > 0 && calls + block.calls() > CALLS_PER_METHOD) {
        parts.add(part.build());
        part = CodeBlock.builder();
        calls = 0;
      }
      part.add(block.code());
      calls += block.calls();
    }
    parts.add(part.build());
    return parts;
  }
}
