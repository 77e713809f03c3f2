package dev.phalanx.examples.boids;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Turns each boid, and moves it at its species' speed. */
@Processor
class Flight {
  @ForEach(parallel = true)
  void fly(PositionRef p, VelocityRef v, AccelerationView a, Species species, Tick tick) {
    float x = v.x() + a.x() * tick.delta();
    float y = v.y() + a.y() * tick.delta();
    float speed = (float) Math.sqrt(x * x + y * y);
    // Easing towards the speed lets a boid that meets the edge head on stop and turn round.
    float scale = speed == 0 ? 1 : 1 + (species.speed() / speed - 1) * tick.delta();
    v.setX(x * scale);
    v.setY(y * scale);
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
  }
}
