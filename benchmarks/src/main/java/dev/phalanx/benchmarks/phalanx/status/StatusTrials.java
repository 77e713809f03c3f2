package dev.phalanx.benchmarks.phalanx.status;

import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;

/** Cures the last tick's poisoned, poisons others, and hurts those. */
public final class StatusTrials {
  private StatusTrials() {}

  public static Trial sparse(int count) {
    return new UnitsTrial(StatusSchema.builder(), count) {
      private final Picks picks = Script.poisoned(count);

      {
        spawnAll(UNIT);
      }

      @Override
      public void run() {
        for (int i : picks.last()) {
          world.remove(units[i], SparsePoison.class);
        }
        for (int i : picks.next()) {
          world.add(units[i], new SparsePoison(Script.damage(i)));
        }
        world.run(Status.BySparseFragment.class, Inputs.DELTA);
      }
    };
  }

  /** An ordinary fragment, so that each change moves a row. */
  public static Trial moving(int count) {
    return new UnitsTrial(StatusSchema.builder(), count) {
      private final Picks picks = Script.poisoned(count);

      {
        spawnAll(UNIT);
      }

      @Override
      public void run() {
        for (int i : picks.last()) {
          world.remove(units[i], Poison.class);
        }
        for (int i : picks.next()) {
          world.add(units[i], new Poison(Script.damage(i)));
        }
        world.run(Status.ByFragment.class, Inputs.DELTA);
      }
    };
  }
}
