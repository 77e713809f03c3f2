package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.model.Crew;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** One step of a run, as data. It leaves no command pending. */
sealed interface Step {
  void applyTo(Run run);

  void applyTo(Model model);

  record Calls(List<Change> changes) implements Step {
    @Override
    public void applyTo(Run run) {
      run.world.flush();
      for (Change change : changes) {
        try {
          change.callOn(run.world);
        } catch (IllegalArgumentException refused) {
          run.refusals++;
        }
        if (mayStoreHandles(change)) {
          run.world.flush();
        }
      }
    }

    @Override
    public void applyTo(Model model) {
      model.store.flush();
      for (Change change : changes) {
        model.refusals += change.applyTo(model.store) ? 0 : 1;
        model.store.flush();
      }
    }

    // The other calls must leave nothing for a flush to do.
    private static boolean mayStoreHandles(Change change) {
      return !(change instanceof Change.One one && !(one.edit() instanceof Edit.Add));
    }
  }

  record Flush(List<Change> changes) implements Step {
    @Override
    public void applyTo(Run run) {
      changes.forEach(change -> change.recordIn(run.world.commands(), run.script.queries));
      run.world.flush();
    }

    @Override
    public void applyTo(Model model) {
      model.store.commands.addAll(changes);
      model.store.flush();
    }
  }

  /** Writes between ticks. The dead handles that it stores stay until a later step flushes. */
  record Write(Plan plan) implements Step {
    @Override
    public void applyTo(Run run) {
      Writers.fromOutside(plan, run.world);
    }

    @Override
    public void applyTo(Model model) {
      model.write(plan, Route.OUTSIDE);
    }
  }

  record Advance(Plan plan, boolean broadcasts) implements Step {
    @Override
    public void applyTo(Run run) {
      Signals<Poke> pokes = run.world.signals(Poke.class);
      if (broadcasts) {
        pokes.broadcast(new Poke());
      } else {
        plan.by(Route.RECEIVER).keySet().forEach(entity -> pokes.send(entity, new Poke()));
      }
      run.script.plan = plan;
      run.script.crews().forEach(Crew::beginTick);
      run.world.tick(1);
    }

    @Override
    public void applyTo(Model model) {
      model.tick(plan);
    }
  }

  record RunSeldom() implements Step {
    @Override
    public void applyTo(Run run) {
      run.world.run(Watchers.Seldom.class, 1);
    }

    @Override
    public void applyTo(Model model) {
      model.runSeldom();
    }
  }

  /** A {@code spawnMany} whose initialiser ties its entities into small trees and chains. */
  record Crowd(Edit.Add parts, int firstSerial, int count, long seed) implements Step {
    @Override
    public void applyTo(Run run) {
      World world = run.world;
      SplittableRandom dice = new SplittableRandom(seed);
      List<Long> born = new ArrayList<>();
      Template template = Template.builder().parent(parts.template()).with(Serial.class).build();
      world.flush();
      world.spawnMany(
          template,
          count,
          (entity, index) -> {
            born.add(entity);
            world.set(entity, new Serial(firstSerial + index));
            ties(born, dice).forEach(tie -> tie.callOn(world));
          });
    }

    @Override
    public void applyTo(Model model) {
      Store store = model.store;
      SplittableRandom dice = new SplittableRandom(seed);
      List<Long> born = new ArrayList<>();
      store.flush();
      for (int index = 0; index < count; index++) {
        born.add(store.create(new Serial(firstSerial + index), parts.parts()).handle);
        ties(born, dice).forEach(tie -> tie.applyTo(store));
      }
      born.forEach(entity -> store.announce(store.entities.get(entity)));
    }

    private List<Change> ties(List<Long> born, SplittableRandom dice) {
      int last = born.size() - 1;
      LongSupplier earlier =
          () ->
              last == 0 || dice.nextInt(3) == 0
                  ? Entities.NONE
                  : born.get(dice.nextInt(Math.max(0, last - 6), last));
      Values values = new Values(dice, earlier);
      List<Change> ties = new ArrayList<>();
      ties.add(new Change.Link(born.get(last), earlier.getAsLong(), values.fate()));
      for (Object part : parts.parts()) {
        if (!(part instanceof Class<?> || part instanceof Team) && dice.nextInt(3) == 0) {
          ties.add(new Change.Overwrite(born.get(last), values.of(part.getClass())));
        }
      }
      return ties;
    }
  }
}
