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
import dev.phalanx.processor.writing.MarkerWriter;
import dev.phalanx.processor.writing.OrderWriter;
import dev.phalanx.processor.writing.StubWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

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
  private final Index index;
  private final @Nullable IdeBuild ide;

  private final SortedMap<Name, Role> declared = new TreeMap<>();
  private final SortedMap<Name, Role> waiting = new TreeMap<>();
  private final List<Declaration.Schema> soundSchemas = new ArrayList<>();

  /**
   * Types to read again in the last round, for faults with elements that are good in that round.
   */
  private final SortedSet<Name> faulty = new TreeSet<>();

  private final SortedSet<Name> abandoned = new TreeSet<>();

  private @Nullable IdePass pass;

  private Map<Name, Set<Fault>> schemaFaults = Map.of();
  private final Map<TypeElement, Fault> unreachable = new LinkedHashMap<>();
  private boolean anyBroken;
  private boolean concluded;
  private boolean hasCrashed;
  private int number;

  /**
   * Starts a compilation.
   *
   * @param ide the build that it is a pass of, if it runs in Eclipse or VS Code
   */
  Rounds(ProcessingEnvironment environment, @Nullable IdeBuild ide) {

    this.ide = ide;
    catalog = new Catalog(environment.getElementUtils());
    reporter = new Reporter(environment, catalog);
    sources = new Sources(environment);
    output = new Output(environment, catalog, reporter, sources, ide);
    reader = new DeclarationReader(environment.getTypeUtils(), catalog, output::isUserClass);
    index = new Index(environment, catalog);
  }

  void process(RoundEnvironment round) {
    Set<TypeElement> all = ElementFilter.typesIn(round.getRootElements());
    try {
      if (!hasCrashed) {
        process(all, round.processingOver());
      }
    } catch (RuntimeException e) {
      hasCrashed = true;
      // An IDE would only log it, and show a build that has succeeded.
      reporter.printCrash(all.stream().findFirst(), e);
    }
  }

  private void process(Set<TypeElement> all, boolean isLast) {
    number++;
    // The IDE shows a file with a missing supertype again each time that it starts over.
    List<TypeElement> roots =
        all.stream()
            .filter(root -> !Mirrors.isGenerated(root) && !sources.contains(Mirrors.name(root)))
            .toList();
    all.stream().findFirst().ifPresent(catalog::lookFrom);
    roots.forEach(sources::add);
    if (ide != null) {
      ide.noteRound(catalog.type(Name.of("java.lang", "Object")).orElseThrow(), number == 1);
    }
    // The IDE may bring in more of the user's files at any time, and lets the schemas follow.
    concluded &= ide == null || roots.isEmpty();
    roots.forEach(root -> discover(root, concluded || isLast));
    if (ide != null && number == 1) {
      pass = new IdePass(ide, catalog, declared.keySet(), all, inventory());
    } else if (number == 1) {
      // A class file is read again if its superclass, say, was compiled without it.
      inventory().madeFrom(roots).forEach(this::expect);
    }
    if (isLast) {
      report();
    } else {
      output.restoreLost();
      // New sources from elsewhere may make other processors write more, which is worth waiting
      // for.
      generate(/* othersMayWrite= */ !roots.isEmpty());
      output.flush();
    }
  }

  private Inventory inventory() {
    return new Inventory(declared, index, sources, catalog);
  }

  private void generate(boolean othersMayWrite) {
    advance();
    while (!waiting.isEmpty() && !output.hasStarted()) {
      if (othersMayWrite && (ide == null || ide.takesSources())) {
        output.write(waiting.firstKey(), MarkerWriter.round(waiting.firstKey(), number));
        return;
      }
      abandonFirstStage();
      advance();
    }
    if (!concluded && isDue() && waiting.isEmpty() && !(othersMayWrite && output.hasStarted())) {
      concluded = true;
      conclude();
    }
  }

  /** Whether there are schemas to bring up to date, as far as is known before reading them. */
  private boolean isDue() {
    return !declared.isEmpty() || (pass == null ? !index.entries().isEmpty() : pass.isDue());
  }

  private void conclude() {
    Inventory inventory = inventory();
    inventory.save(output);
    boolean isIncomplete = anyBroken || (pass != null && pass.isIncomplete(inventory));
    Set<Name> locatable = (pass == null ? declared : inventory.roles()).keySet();
    schemaFaults =
        new Schemas(catalog, inventory, index, output, locatable)
            .write(declared.keySet(), soundSchemas, isIncomplete);
    if (pass != null) {
      pass.conclude(inventory, schemaFaults, output);
      schemaFaults.keySet().retainAll(declared.keySet());
    }
  }

  private void discover(TypeElement type, boolean isLate) {
    Name name = Mirrors.name(type);
    Optional<Role> role = Mirrors.role(type);
    boolean hasStrays = !DeclarationReader.strayMembers(type).isEmpty();
    if ((role.isPresent() || hasStrays) && catalog.type(name.outermost()).isEmpty()) {
      unreachable.put(
          type,
          Fault.of(
              Code.UNREACHABLE_TYPE,
              "%s is in a compact source file, whose classes no other file can name. Declare a class around its main method, or move %1$s to a file of its own.",
              type.getSimpleName()));
      anyBroken = true;
      return;
    }
    if (role.isPresent() && isLate) {
      reporter
          .on(name)
          .report(
              Code.TOO_LATE,
              "%s was generated after the schemas had been written. Generate it in an earlier round, or in a module of its own.",
              name);
    } else if (role.isPresent()) {
      expect(name, role.get());
    }
    MethodOrder.ofBase(type)
        .filter(order -> !isLate)
        .ifPresent(order -> output.write(name, OrderWriter.write(name, order)));
    if (hasStrays) {
      faulty.add(name);
      anyBroken = true;
    }
    ElementFilter.typesIn(type.getEnclosedElements()).forEach(nested -> discover(nested, isLate));
  }

  private void expect(Name name, Role role) {
    declared.put(name, role);
    waiting.put(name, role);
    catalog.expect(name);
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
    if (!output.claim(declaration) || !outcome.isSound()) {
      anyBroken = true;
      catalog.addBroken(name);
      output.writeClaimed(name, StubWriter.write(declaration));
      output.writeClaimed(name, StubWriter.withoutSummary(declaration.header()));
    } else if (declaration instanceof Declaration.Schema schema) {
      soundSchemas.add(schema);
    } else {
      Summary summary = Summarizer.summarize(declaration);
      catalog.add(summary);
      output.write(
          name, declaration.generatedNames(), () -> DeclarationWriter.write(declaration, summary));
    }
  }

  private void report() {
    boolean compilerWillReport = false;
    for (Name name : faulty) {
      TypeElement type = catalog.type(name).orElseThrow();
      reporter.printAll(type, DeclarationReader.strayMembers(type));
      if (declared.containsKey(name)) {
        Outcome outcome = reader.read(type);
        reporter.printAll(type, outcome.faults());
        compilerWillReport |= outcome.isUnresolved();
      }
    }
    unreachable.forEach((type, fault) -> reporter.print(type, type, fault));
    schemaFaults.forEach((culprit, faults) -> faults.forEach(reporter.on(culprit)::report));
    reporter.printHeld();
    // Stand-ins must never pass for a successful build.
    if (!abandoned.isEmpty() && !compilerWillReport && !reporter.printedError()) {
      Name name = abandoned.stream().min(Comparator.comparingInt(this::stage)).orElseThrow();
      TypeElement type = catalog.type(name).orElseThrow();
      reporter.print(
          type,
          type,
          Fault.of(
              Code.TOO_LATE,
              "%s mentions a type that cannot be generated until %1$s has been. Remove that mention.",
              name));
    }
  }
}
