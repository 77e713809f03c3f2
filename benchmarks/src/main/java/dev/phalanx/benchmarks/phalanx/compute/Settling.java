package dev.phalanx.benchmarks.phalanx.compute;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

@Processor
final class Settling {
  private static final int STEPS = 16;

  /** Takes square roots, each of which waits for the one before. */
  @ForEach(parallel = true)
  void settle(PositionRef p, VelocityView v) {
    float x = p.x();
    for (int step = 0; step < STEPS; step++) {
      x = (float) Math.sqrt(x + v.x());
    }
    p.setX(p.x() + x);
  }
}
