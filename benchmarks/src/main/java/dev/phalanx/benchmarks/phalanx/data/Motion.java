package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.Tick;

/** The step that every moving workload takes. */
public final class Motion {
  private Motion() {}

  public static void step(PositionRef p, VelocityView v, Tick tick) {
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
    p.setZ(p.z() + v.z() * tick.delta());
  }
}
