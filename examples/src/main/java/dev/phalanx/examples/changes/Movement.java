package dev.phalanx.examples.changes;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Movement {
  @ForEach
  void move(PositionRef position, VelocityView velocity) {
    position.setX(position.x() + velocity.x());
  }
}
