package dev.phalanx.examples;

import dev.phalanx.examples.changes.ChangesExample;
import dev.phalanx.examples.chunks.ChunksExample;
import dev.phalanx.examples.commands.CommandsExample;
import dev.phalanx.examples.deferred.DeferredExample;
import dev.phalanx.examples.hierarchy.HierarchyExample;
import dev.phalanx.examples.locals.LocalsExample;
import dev.phalanx.examples.observers.ObserversExample;
import dev.phalanx.examples.queries.QueriesExample;
import dev.phalanx.examples.relations.RelationsExample;
import dev.phalanx.examples.rollback.RollbackExample;
import dev.phalanx.examples.shared.SharedExample;
import dev.phalanx.examples.signals.SignalsExample;
import dev.phalanx.examples.sparse.SparseExample;
import dev.phalanx.examples.templates.TemplatesExample;
import dev.phalanx.examples.throttling.ThrottlingExample;
import java.util.List;
import java.util.function.Consumer;

/** A program that takes no flags and always prints the same. */
record Example(String name, String description, Consumer<String[]> main) {
  static final List<Example> ALL =
      List.of(
          new Example(
              "queries", "Named queries: towers pick the nearest raider.", QueriesExample::main),
          new Example(
              "sparse",
              "Sparse types: a selection and a spell that move no rows.",
              SparseExample::main),
          new Example(
              "relations",
              "Indexes and relations: wolves hunt an elk until it is gone.",
              RelationsExample::main),
          new Example(
              "shared",
              "Shared fragments: a constant breed and a mutable hive.",
              SharedExample::main),
          new Example(
              "chunks", "Chunk fragments: bounds let a search skip chunks.", ChunksExample::main),
          new Example(
              "changes",
              "Change detection: sprites kept in step with entities.",
              ChangesExample::main),
          new Example(
              "commands",
              "Commands and reservations: a silo tracks its missile.",
              CommandsExample::main),
          new Example(
              "deferred",
              "Deferred initialisation: recruits get a post first.",
              DeferredExample::main),
          new Example(
              "observers",
              "Observers: a weight total, and crates that drop loot.",
              ObserversExample::main),
          new Example("signals", "Signals: a state machine for a crowd.", SignalsExample::main),
          new Example(
              "throttling",
              "Throttling: a dog that barks at most every 2 seconds.",
              ThrottlingExample::main),
          new Example(
              "templates",
              "Templates and traits: units built from checked pieces.",
              TemplatesExample::main),
          new Example(
              "hierarchy",
              "Hierarchy: a turret and a sailor ride on a ship.",
              HierarchyExample::main),
          new Example(
              "locals",
              "Locals: requests buffered in parallel, served as a batch.",
              LocalsExample::main),
          new Example(
              "rollback",
              "Snapshots: rewind 8 ticks and replay the real inputs.",
              RollbackExample::main));
}
