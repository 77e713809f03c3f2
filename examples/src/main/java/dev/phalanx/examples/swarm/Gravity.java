package dev.phalanx.examples.swarm;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Pulls stars towards a halo whose orbital speed is 1 everywhere outside its core. */
@Processor(before = Movement.class)
class Gravity {
  static final float CORE_SQUARED = 0.01f;

  @ForEach(parallel = true)
  void pull(VelocityRef v, PositionView p, Tick tick) {
    float pull = tick.delta() / (CORE_SQUARED + p.x() * p.x() + p.y() * p.y() + p.z() * p.z());
    v.setX(v.x() - p.x() * pull);
    v.setY(v.y() - p.y() * pull);
    v.setZ(v.z() - p.z() * pull);
  }
}
