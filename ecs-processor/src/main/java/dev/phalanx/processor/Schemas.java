package dev.phalanx.processor;

import dev.phalanx.processor.assembly.SchemaAssembler;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.model.Summarizer;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.ordering.Problem;
import dev.phalanx.processor.ordering.Schedule;
import dev.phalanx.processor.ordering.Scheduler;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Mirrors;
import dev.phalanx.processor.writing.DeclarationWriter;
import dev.phalanx.processor.writing.SourceFile;
import dev.phalanx.processor.writing.StubWriter;
import dev.phalanx.processor.writing.schema.GraphWriter;
import dev.phalanx.processor.writing.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.tools.StandardLocation;

/**
 * Writes the schemas and the index once every declaration is settled. The schemas of earlier
 * compilations into the same output are written again, since their members may have changed.
 */
final class Schemas {
  private final Catalog catalog;
  private final Index index;
  private final Sources sources;
  private final Output output;
  private final Reporter reporter;
  private final SortedMap<Name, Role> inOutput = new TreeMap<>();
  private final SortedSet<Name> outOfSight = new TreeSet<>();
  private final List<Index.Entry> deleted = new ArrayList<>();

  Schemas(Catalog catalog, Index index, Sources sources, Output output, Reporter reporter) {
    this.catalog = catalog;
    this.index = index;
    this.sources = sources;
    this.output = output;
    this.reporter = reporter;
  }

  /**
   * Concludes a compilation.
   *
   * @param declared all the declarations in its sources
   * @param sound its schemas that have no errors of their own
   */
  void write(SortedMap<Name, Role> declared, List<Declaration.Schema> sound, boolean anyBroken) {
    mergeIndex(declared);
    if (anyBroken) {
      sound.forEach(this::stub);
      return;
    }
    List<Declaration.Schema> schemas = new ArrayList<>(sound);
    inOutput.forEach(
        (name, role) -> {
          if (role == Role.SCHEMA && !declared.containsKey(name)) {
            earlierSchema(name).ifPresent(schemas::add);
          }
        });
    schemas.sort(Comparator.comparing(Declaration::name));
    // All are summarized first, because they may include one another.
    schemas.forEach(schema -> catalog.add(Summarizer.summarize(schema, members(schema.name()))));
    Set<Name> scheduled = new HashSet<>();
    boolean complete = true;
    for (Declaration.Schema schema : schemas) {
      Optional<SchemaModel> model = assemble(schema);
      complete &= model.isPresent();
      model.ifPresentOrElse(
          found -> writeSchema(schema, found, declared.keySet()), () -> stub(schema));
      model.ifPresent(
          found -> found.processors().forEach(processor -> scheduled.add(processor.name())));
    }
    if (complete && !schemas.isEmpty()) {
      declared.forEach(
          (name, role) -> {
            if (role == Role.PROCESSOR && !scheduled.contains(name)) {
              warnUnscheduled(name);
            }
          });
    }
  }

  private void mergeIndex(SortedMap<Name, Role> declared) {
    inOutput.putAll(declared);
    List<Index.Entry> earlier = index.entries();
    sources.recall(earlier);
    earlier.stream()
        .filter(entry -> !declared.containsKey(entry.name()) && !sources.isRecompiled(entry))
        .forEach(this::keep);
    SortedSet<Name> entries = new TreeSet<>(inOutput.keySet());
    entries.addAll(outOfSight);
    Stream.concat(entries.stream(), earlier.stream().map(Index.Entry::name))
        .findFirst()
        .ifPresent(
            origin ->
                output.writeResource(
                    origin,
                    StandardLocation.CLASS_OUTPUT,
                    "",
                    Index.PATH,
                    Index.text(sources.entries(entries))));
  }

  /** Carries over a declaration that was not compiled this time, if its class is still there. */
  private void keep(Index.Entry entry) {
    Name name = entry.name();
    Optional<Role> role = catalog.type(name).flatMap(Mirrors::role);
    role.ifPresent(found -> inOutput.put(name, found));
    boolean isOutOfSight = index.isOutOfSight(name);
    if (isOutOfSight) {
      outOfSight.add(name);
    }
    if ((role.isPresent() || isOutOfSight) && sources.isDeleted(entry)) {
      deleted.add(entry);
    }
  }

  private Optional<Declaration.Schema> earlierSchema(Name name) {
    Optional<Declaration.Schema> schema = catalog.summary(name).map(Summary::asSchema);
    if (schema.isEmpty()) {
      reporter.on(name).report(Catalog.noDescriptor(name));
    }
    return schema.filter(found -> output.claim(found.header()));
  }

  private List<Name> members(Name schema) {
    return inOutput.keySet().stream()
        .filter(name -> inOutput.get(name) != Role.SCHEMA && SchemaAssembler.covers(schema, name))
        .toList();
  }

  private Optional<SchemaModel> assemble(Declaration.Schema schema) {
    Site site = reporter.on(schema.name());
    Optional<Index.Entry> orphan =
        deleted.stream()
            .filter(entry -> SchemaAssembler.covers(schema.name(), entry.name()))
            .findFirst();
    if (orphan.isPresent()) {
      site.report(
          Code.STALE_CLASS,
          "%s is in the class output, but its source %s is gone. Delete its class file, or do a clean build.",
          orphan.get().name().qualified(),
          orphan.get().file());
      return Optional.empty();
    }
    Optional<Name> unseen =
        outOfSight.stream().filter(name -> SchemaAssembler.covers(schema.name(), name)).findFirst();
    if (unseen.isPresent()) {
      site.report(
          Code.STALE_CLASS,
          "%s is in the class output, but neither among the sources nor on the class path. Put the class output on the class path, or do a clean build.",
          unseen.get().qualified());
      return Optional.empty();
    }
    return new SchemaAssembler(
            catalog::summary, missing -> site.report(Catalog.noDescriptor(missing)), site)
        .assemble(catalog.summary(schema.name()).orElseThrow());
  }

  private void writeSchema(Declaration.Schema schema, SchemaModel model, Set<Name> inSources) {
    Name name = schema.name();
    Schedule schedule = Scheduler.schedule(model);
    for (Problem problem : schedule.problems()) {
      reporter
          .on(inSources.contains(problem.culprit()) ? problem.culprit() : name)
          .report(new Fault(code(problem.kind()), problem.message()));
    }
    output.writeClaimed(name, DeclarationWriter.write(schema, catalog.summary(name).orElseThrow()));
    output.write(name, SourceFile.of(name, SchemaWriter.write(model, schedule)));
    String file = name.generated("Schema").display();
    output.writeResource(
        name,
        StandardLocation.SOURCE_OUTPUT,
        name.packageName(),
        file + ".mmd",
        GraphWriter.mermaid(model, schedule));
    output.writeResource(
        name,
        StandardLocation.SOURCE_OUTPUT,
        name.packageName(),
        file + ".dot",
        GraphWriter.dot(model, schedule));
  }

  private static Code code(Problem.Kind kind) {
    return switch (kind) {
      case CYCLE -> Code.CYCLE;
      case PHASE_CONTRADICTION -> Code.PHASE_CONTRADICTION;
      case UNSETTLED_ORDER -> Code.UNSETTLED_ORDER;
      case PRESENTATION_ORDER -> Code.PRESENTATION_ORDER;
    };
  }

  private void stub(Declaration.Schema schema) {
    output.writeClaimed(schema.name(), StubWriter.write(schema));
  }

  private void warnUnscheduled(Name processor) {
    if (!Mirrors.suppresses(catalog.type(processor).orElseThrow(), Code.IN_NO_SCHEMA)) {
      reporter
          .on(processor)
          .report(
              Code.IN_NO_SCHEMA,
              "Processor %s is in no schema, so it never runs. Move it into a schema's package or one below, or include a schema of its own package.",
              processor);
    }
  }
}
