package dev.phalanx.examples.boids;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Swings each tail in behind its boid. Being presentation, it cannot change the flight. */
@Processor(presentation = true, after = Flight.class)
class Rendering {
  private static final float TAIL_SECONDS = 0.16f;
  private static final float SWING = 8;

  @ForEach(parallel = true)
  void swing(VelocityView v, TailRef tail, Tick tick) {
    tail.setX(tail.x() - (v.x() * TAIL_SECONDS + tail.x()) * SWING * tick.delta());
    tail.setY(tail.y() - (v.y() * TAIL_SECONDS + tail.y()) * SWING * tick.delta());
  }
}
