package dev.phalanx.examples.boids;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Turns boids back from the edges, the harder the nearer they are. */
@Processor(after = Rules.class, before = Flight.class)
class Bounds {
  private static final float MARGIN = 22;
  private static final float STIFFNESS = 2.5f;

  @ForEach(parallel = true)
  void turnBack(PositionView p, AccelerationRef a, Sky sky) {
    a.setX(a.x() + inwards(p.x(), sky.width));
    a.setY(a.y() + inwards(p.y(), sky.height));
  }

  private static float inwards(float coordinate, float size) {
    return STIFFNESS * (Math.max(0, MARGIN - coordinate) - Math.max(0, coordinate - size + MARGIN));
  }
}
