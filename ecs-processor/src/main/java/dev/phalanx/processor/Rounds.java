package dev.phalanx.processor;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.Summarizer;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.DeclarationReader;
import dev.phalanx.processor.reading.MethodOrder;
import dev.phalanx.processor.reading.Mirrors;
import dev.phalanx.processor.reading.Outcome;
import dev.phalanx.processor.writing.DeclarationWriter;
import dev.phalanx.processor.writing.OrderWriter;
import dev.phalanx.processor.writing.StubWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Drives one compilation. Declarations mention generated types, so each is held by name and tried
 * again every round: typically data resolves in the first, queries in the second, and processors
 * and schemas in the third. The last round only reports.
 */
final class Rounds {
  private final Catalog catalog;
  private final DeclarationReader reader;
  private final Reporter reporter;
  private final Output output;
  private final Sources sources;
  private final Schemas schemas;
  private final boolean isStale;

  private final SortedMap<Name, Role> declared = new TreeMap<>();
  private final SortedMap<Name, Role> waiting = new TreeMap<>();
  private final List<Declaration.Schema> soundSchemas = new ArrayList<>();

  /**
   * Types to read again in the last round, for faults with elements that are good in that round.
   */
  private final SortedSet<Name> faulty = new TreeSet<>();

  private final SortedSet<Name> abandoned = new TreeSet<>();
  private boolean anyBroken;
  private boolean concluded;
  private int number;

  /**
   * Starts a compilation. If its output {@code isStale}, it concludes even with no declarations.
   */
  Rounds(ProcessingEnvironment environment, boolean isStale) {
    this.isStale = isStale;
    catalog = new Catalog(environment.getElementUtils());
    reader = new DeclarationReader(environment.getTypeUtils(), catalog);
    reporter = new Reporter(environment, catalog);
    output = new Output(environment.getFiler(), catalog, reporter);
    sources = new Sources(environment);
    schemas =
        new Schemas(catalog, new Index(environment.getFiler(), catalog), sources, output, reporter);
  }

  void process(RoundEnvironment round) {
    number++;
    List<TypeElement> roots =
        ElementFilter.typesIn(round.getRootElements()).stream()
            .filter(root -> !Mirrors.isGenerated(root))
            .toList();
    roots.stream().findFirst().ifPresent(catalog::lookFrom);
    roots.forEach(sources::add);
    roots.forEach(root -> discover(root, concluded || round.processingOver()));
    if (round.processingOver()) {
      report();
    } else {
      // New sources from elsewhere may make other processors write more, which is worth waiting
      // for.
      generate(/* othersMayWrite= */ !roots.isEmpty());
      output.flush();
    }
  }

  private void generate(boolean othersMayWrite) {
    int before = output.sourceCount();
    advance();
    while (!waiting.isEmpty() && output.sourceCount() == before) {
      if (othersMayWrite) {
        output.write(waiting.firstKey(), StubWriter.roundMarker(waiting.firstKey(), number));
        return;
      }
      abandonFirstStage();
      advance();
    }
    boolean isDue = !concluded && (isStale || !declared.isEmpty());
    if (isDue && waiting.isEmpty() && (!othersMayWrite || output.sourceCount() == before)) {
      concluded = true;
      schemas.write(declared, soundSchemas, anyBroken);
    }
  }

  private void discover(TypeElement type, boolean isLate) {
    Name name = Mirrors.name(type);
    Optional<Role> role = Mirrors.role(type);
    if (role.isPresent() && isLate) {
      reporter
          .on(name)
          .report(
              Code.TOO_LATE,
              "%s was generated after the schemas had been written. Generate it in an earlier round, or in a module of its own.",
              name);
    } else if (role.isPresent()) {
      declared.put(name, role.get());
      waiting.put(name, role.get());
      catalog.expect(name);
    }
    MethodOrder.ofBase(type)
        .filter(order -> !isLate)
        .ifPresent(order -> output.write(name, OrderWriter.write(name, order)));
    if (!DeclarationReader.strayMethods(type).isEmpty()) {
      faulty.add(name);
      anyBroken = true;
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(nested -> discover(nested, isLate));
  }

  /** Settles every declaration whose types exist by now, those that others depend on first. */
  private void advance() {
    List<Name> names =
        waiting.keySet().stream().sorted(Comparator.comparingInt(this::stage)).toList();
    for (Name name : names) {
      Outcome outcome = read(name);
      if (!outcome.isUnresolved()) {
        settle(outcome);
      }
    }
  }

  /** Gives up on the declarations that the rest may be waiting for. */
  private void abandonFirstStage() {
    int first = waiting.keySet().stream().mapToInt(this::stage).min().orElseThrow();
    for (Name name : waiting.keySet().stream().filter(name -> stage(name) == first).toList()) {
      abandoned.add(name);
      settle(read(name));
    }
  }

  private int stage(Name name) {
    return switch (requireNonNull(declared.get(name))) {
      case QUERY -> 1;
      case PROCESSOR, GROUP, SCHEMA -> 2;
      default -> 0;
    };
  }

  private Outcome read(Name name) {
    return reader.read(catalog.type(name).orElseThrow());
  }

  private void settle(Outcome outcome) {
    Declaration declaration = outcome.declaration();
    Name name = declaration.name();
    waiting.remove(name);
    if (!outcome.faults().isEmpty() || outcome.isUnresolved()) {
      faulty.add(name);
    }
    if (!output.claim(declaration.header()) || !outcome.isSound()) {
      anyBroken = true;
      catalog.addBroken(name);
      output.writeClaimed(name, StubWriter.write(declaration));
    } else if (declaration instanceof Declaration.Schema schema) {
      soundSchemas.add(schema);
    } else {
      Summary summary = Summarizer.summarize(declaration);
      catalog.add(summary);
      output.write(
          name,
          declaration.header().generatedNames(),
          () -> DeclarationWriter.write(declaration, summary));
    }
  }

  private void report() {
    boolean compilerWillReport = false;
    for (Name name : faulty) {
      TypeElement type = catalog.type(name).orElseThrow();
      reporter.printAll(type, DeclarationReader.strayMethods(type));
      if (declared.containsKey(name)) {
        Outcome outcome = reader.read(type);
        reporter.printAll(type, outcome.faults());
        compilerWillReport |= outcome.isUnresolved();
      }
    }
    reporter.printHeld();
    // Stand-ins must never pass for a successful build.
    if (!abandoned.isEmpty() && !compilerWillReport && !reporter.printedError()) {
      Name name = abandoned.stream().min(Comparator.comparingInt(this::stage)).orElseThrow();
      reporter.print(
          catalog.type(name).orElse(null),
          Fault.of(
              Code.TOO_LATE,
              "%s mentions a type that cannot be generated until %1$s has been. Remove that mention.",
              name));
    }
  }
}
