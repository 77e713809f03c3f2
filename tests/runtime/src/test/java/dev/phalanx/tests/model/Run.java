package dev.phalanx.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.tests.model.Journal.Topic;
import dev.phalanx.tests.storage.Checks;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A colony world that takes operations. Its storage is checked after every phase and step. */
final class Run implements AutoCloseable {
  /** All that one step showed, with handles, tickets and orders as they were. */
  record Outcome(Map<Topic, List<Object>> journal, long hash) {}

  final World world;
  final Crew crew;
  private final Journal journal = new Journal();

  Run(int threads) {
    crew = new Crew(threads);
    world = Processors.builder(journal, crew).threads(threads).build();
    world.subscribe(Ping.class, (entity, ping) -> journal.note(Topic.HEARD_OUTSIDE, entity, ping));
    world.onPhaseStart(Phase.PRE_PHYSICS, () -> journal.noteRowOrder(EveryoneQuery.of(world)));
    world.onPhaseStart(Phase.PRE_PHYSICS, crew::beginTick);
    world.onPhaseEnd(Phase.PRE_PHYSICS, this::checkStorage);
    world.onPhaseEnd(Phase.DURING_PHYSICS, this::checkStorage);
  }

  /** Applies an operation, and holds the world to the model if there is one. */
  Outcome apply(Operation operation, @Nullable Model model) {
    Consumer<Model> step = operation.applyTo(world, journal);
    checkStorage();
    Map<Topic, List<Object>> happened = journal.take();
    if (model != null) {
      model.follow(step, happened, world);
    }
    return new Outcome(happened, world.hash());
  }

  /** Restores a snapshot, which must set off no observer, receiver or listener. */
  void restore(Snapshot snapshot) {
    world.restore(snapshot);
    checkStorage();
    journal
        .take()
        .forEach((topic, entries) -> assertWithMessage("%s", topic).that(entries).isEmpty());
  }

  private void checkStorage() {
    Checks.assertWhole(world);
  }

  @Override
  public void close() {
    world.close();
  }
}
