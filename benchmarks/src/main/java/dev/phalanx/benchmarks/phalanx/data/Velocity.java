package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.benchmarks.trial.Inputs;

/** How an entity moves. */
@Fragment
public record Velocity(float x, float y, float z) {
  /** Returns the starting value of the entity at an index. */
  public static Velocity start(int index) {
    float x = Inputs.velocity(index);
    return new Velocity(x, 2 * x, 3 * x);
  }
}
