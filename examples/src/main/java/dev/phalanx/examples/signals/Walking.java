package dev.phalanx.examples.signals;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class Walking {
  @ForEach(parallel = true)
  void walk(PositionRef position, MoodView mood, Tick tick) {
    float speed = mood.state() == State.FLEEING ? 4 : 1;
    position.setX(position.x() + speed * tick.delta());
  }
}
