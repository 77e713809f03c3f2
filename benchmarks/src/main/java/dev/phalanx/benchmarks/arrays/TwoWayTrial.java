package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Trial;
import java.util.function.LongSupplier;

/** A trial made of a change, the change that takes it back, and a digest of the state. */
record TwoWayTrial(Runnable there, Runnable back, LongSupplier state) implements Trial {
  @Override
  public void run() {
    there.run();
  }

  @Override
  public void undo() {
    back.run();
  }

  @Override
  public long digest() {
    return state.getAsLong();
  }
}
