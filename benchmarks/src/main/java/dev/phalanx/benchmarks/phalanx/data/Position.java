package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.benchmarks.trial.Inputs;

/** Where an entity is. */
@Fragment
public record Position(float x, float y, float z) {
  /** Returns the starting value of the entity at an index. */
  public static Position start(int index) {
    float x = Inputs.position(index);
    return new Position(x, 2 * x, 3 * x);
  }
}
