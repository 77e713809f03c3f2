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
import dev.phalanx.processor.writing.DeclarationWriter;
import dev.phalanx.processor.writing.SourceFile;
import dev.phalanx.processor.writing.StubWriter;
import dev.phalanx.processor.writing.schema.GraphWriter;
import dev.phalanx.processor.writing.schema.SchemaWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Writes the schemas once every declaration is settled. Those of earlier compilations into the same
 * output are written again, since their members may have changed.
 */
final class Schemas {
  private final Catalog catalog;
  private final Inventory inventory;
  private final Output output;
  private final Strangers strangers;
  private final Set<Name> locatable;
  private final SortedMap<Name, Set<Fault>> faults = new TreeMap<>();

  /**
   * Prepares to conclude a compilation.
   *
   * @param locatable the declarations that can show a fault. Others' go to their schema
   */
  Schemas(Catalog catalog, Inventory inventory, Index index, Output output, Set<Name> locatable) {
    strangers = new Strangers(catalog, index, inventory.roles().keySet());
    this.catalog = catalog;
    this.inventory = inventory;
    this.output = output;
    this.locatable = locatable;
  }

  /**
   * Writes the schemas, or stand-ins if any declaration is broken.
   *
   * @param declared all the declarations in the sources
   * @param sound the schemas among them that have no errors of their own
   * @return what is wrong with the schemas, by culprit
   */
  SortedMap<Name, Set<Fault>> write(
      Set<Name> declared, List<Declaration.Schema> sound, boolean anyBroken) {
    List<Declaration.Schema> schemas = new ArrayList<>(sound);
    inventory
        .roles()
        .forEach(
            (name, role) -> {
              if (role == Role.SCHEMA && !declared.contains(name) && !catalog.isBroken(name)) {
                earlierSchema(name).ifPresent(schemas::add);
              }
            });
    schemas.sort(Comparator.comparing(Declaration::name));
    // All are summarized first, because they may include one another.
    for (Declaration.Schema schema : schemas) {
      Summary summary = Summarizer.summarize(schema, inventory.members(schema.name()));
      catalog.add(summary);
      output.writeClaimed(schema.name(), DeclarationWriter.write(schema, summary));
    }
    Set<Name> scheduled = new HashSet<>();
    boolean complete = true;
    for (Declaration.Schema schema : schemas) {
      Optional<SchemaModel> model = anyBroken ? Optional.empty() : assemble(schema.name());
      if (model.isPresent()) {
        writeSchema(model.get());
        model.get().processors().forEach(processor -> scheduled.add(processor.name()));
      } else {
        complete = false;
        output.writeClaimed(schema.name(), StubWriter.write(schema));
      }
    }
    if (complete && !schemas.isEmpty()) {
      locatable.stream()
          .filter(
              name -> inventory.roles().get(name) == Role.PROCESSOR && !scheduled.contains(name))
          .forEach(this::warnUnscheduled);
    }
    return faults;
  }

  private Site on(Name culprit) {
    return faults.computeIfAbsent(culprit, first -> new LinkedHashSet<>())::add;
  }

  private Optional<Declaration.Schema> earlierSchema(Name name) {
    Optional<Declaration.Schema> schema = catalog.summary(name).map(Summary::asSchema);
    if (schema.isEmpty()) {
      on(name).report(Catalog.noDescriptor(name));
    }
    return schema.filter(output::claim);
  }

  private Optional<SchemaModel> assemble(Name schema) {
    Site site = on(schema);
    Optional<Fault> doubt = inventory.doubt(schema);
    doubt.ifPresent(site::report);
    return doubt.isPresent()
        ? Optional.empty()
        : new SchemaAssembler(
                catalog::summary, missing -> site.report(Catalog.noDescriptor(missing)), site)
            .assemble(catalog.summary(schema).orElseThrow());
  }

  private void writeSchema(SchemaModel model) {
    Name name = model.name();
    strangers.fault(model).ifPresent(on(name)::report);
    Schedule schedule = Scheduler.schedule(model);
    for (Problem problem : schedule.problems()) {
      on(locatable.contains(problem.culprit()) ? problem.culprit() : name)
          .report(new Fault(code(problem.kind()), problem.message()));
    }
    output.write(name, SourceFile.of(name, SchemaWriter.write(model, schedule)));
    String file = name.generated("Schema").display();
    output.writeBeside(name, file + ".mmd", GraphWriter.mermaid(model, schedule));

    output.writeBeside(name, file + ".dot", GraphWriter.dot(model, schedule));
  }

  private static Code code(Problem.Kind kind) {
    return switch (kind) {
      case CYCLE -> Code.CYCLE;
      case PHASE_CONTRADICTION -> Code.PHASE_CONTRADICTION;
      case UNSETTLED_ORDER -> Code.UNSETTLED_ORDER;
      case PRESENTATION_ORDER -> Code.PRESENTATION_ORDER;
      case BAD_INTERVAL -> Code.BAD_INTERVAL;
    };
  }

  private void warnUnscheduled(Name processor) {
    on(processor)
        .report(
            Code.IN_NO_SCHEMA,
            "Processor %s is in no schema, so it never runs. Move it into a schema's package or one below, or include a schema of its own package.",
            processor);
  }
}
