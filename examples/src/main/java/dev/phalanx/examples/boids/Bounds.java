package dev.phalanx.examples.boids;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Turns boids back from the edges, the harder the nearer they are. */
@Processor(after = Rules.class, before = Flight.class)
class Bounds {
  private static final float MARGIN = 22;
  private static final float STIFFNESS = 2.5f;

  @ForEach(parallel = true)
  void turnBack(PositionView p, VelocityRef v, Sky sky, Tick tick) {
    v.setX(v.x() + inwards(p.x(), sky.width) * tick.delta());
    v.setY(v.y() + inwards(p.y(), sky.height) * tick.delta());
  }

  private static float inwards(float coordinate, float size) {
    return STIFFNESS * (Math.max(0, MARGIN - coordinate) - Math.max(0, coordinate - size + MARGIN));
  }
}
