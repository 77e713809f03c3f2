package dev.phalanx.examples.swarm;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Movement {
  @ForEach(parallel = true)
  void move(PositionRef p, VelocityView v, Tick tick) {
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
    p.setZ(p.z() + v.z() * tick.delta());
  }
}
