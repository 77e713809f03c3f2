package dev.phalanx.tests.model;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/**
 * One step of a run. It names no entity: it picks its targets by its seed from what the world holds
 * then, so it applies to any world. It leaves no command pending.
 */
record Operation(Kind kind, long seed) {
  enum Kind {
    CROWD,
    CALLS,
    COMMANDS,
    COMMANDS_THEN_TICK,
    BULK,
    CULL,
    SIGNALS,
    TICK,
    ADVANCE,
    RUN_BY_HAND
  }

  private static final int CROWDED = 5000;

  /** Returns a run that, early on, ticks a population of more than one chunk. */
  static List<Operation> listFrom(long seed, int length) {
    SplittableRandom dice = new SplittableRandom(seed);
    Kind[] kinds = Kind.values();
    List<Operation> operations = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      Kind kind = dice.nextInt(4) == 0 ? Kind.TICK : kinds[dice.nextInt(kinds.length)];
      operations.add(
          new Operation(i == 3 ? Kind.CROWD : i == 4 ? Kind.TICK : kind, dice.nextLong()));
    }
    return operations;
  }

  /** Applies this to a world, and returns the same step for the model. */
  Consumer<Model> applyTo(World world, Journal journal) {
    Picker picker = new Picker(new SplittableRandom(seed), world, journal);
    return switch (kind) {
      case CROWD -> crowd(world, picker);
      case CALLS -> call(world, journal, picker.changes());
      case BULK -> call(world, journal, List.of(picker.bulk(), picker.bulk()));
      case CULL -> call(world, journal, picker.cull());
      case COMMANDS -> {
        Consumer<Model> recorded = record(world, picker);
        world.flush();
        yield recorded.andThen(model -> model.store.flush());
      }
      case COMMANDS_THEN_TICK -> record(world, picker).andThen(tick(world));
      case SIGNALS -> {
        Consumer<Effects> sending = picker.signals();
        sending.accept(
            new LiveEffects(
                world.commands(),
                world.signals(Ping.class),
                ticket -> journal.note(Journal.Topic.TICKETS, ticket)));
        yield sending::accept;
      }
      case TICK -> tick(world);
      case ADVANCE -> {
        world.advance(Rules.DELTA);
        yield Model::advance;
      }
      case RUN_BY_HAND -> {
        world.run(Processors.ByHand.class, Rules.DELTA);
        yield Model::runByHand;
      }
    };
  }

  private static Consumer<Model> tick(World world) {
    world.tick(Rules.DELTA);
    return Model::tick;
  }

  private static Consumer<Model> crowd(World world, Picker picker) {
    Template template = picker.crowdTemplate();
    int count = picker.crowdSize(world.count() > CROWDED);
    long[] previous = {Entities.NONE};
    world.spawnMany(
        template,
        count,
        (entity, index) -> {
          world.set(entity, new Core(index, previous[0], 0));
          previous[0] = entity;
        });
    return model -> model.store.spawnCrowd(template, count);
  }

  private static Consumer<Model> call(World world, Journal journal, List<Change.Callable> changes) {
    List<Change.Direct> calls =
        changes.stream().map(change -> new Change.Direct(change, journal)).toList();
    calls.forEach(call -> call.callOn(world));
    return model ->
        calls.forEach(
            call -> {
              model.record(call);
              model.store.flush();
            });
  }

  private static Consumer<Model> record(World world, Picker picker) {
    List<Change> commands = picker.commands();
    commands.forEach(change -> change.recordIn(world.commands()));
    return model -> commands.forEach(model::record);
  }
}
