package dev.phalanx.examples.boids;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Moves each boid, at its species' speed. */
@Processor
class Flight {
  @ForEach(parallel = true)
  void fly(PositionRef p, VelocityRef v, Species species, Tick tick) {
    float speed = (float) Math.sqrt(v.x() * v.x() + v.y() * v.y());
    // Easing towards the speed lets a boid that meets the edge head on stop and turn round.
    float scale = speed == 0 ? 1 : 1 + (species.speed() / speed - 1) * tick.delta();
    v.setX(v.x() * scale);
    v.setY(v.y() * scale);
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
  }
}
