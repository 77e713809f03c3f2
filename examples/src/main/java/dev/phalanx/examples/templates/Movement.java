package dev.phalanx.examples.templates;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Movement {
  @ForEach
  void move(PositionRef position, SpeedView speed, Tick tick) {
    position.setX(position.x() + speed.value() * tick.delta());
  }
}
