package dev.phalanx.examples.sparse;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class March {
  @ForEach(all = Selected.class)
  void step(PositionRef position) {
    position.setX(position.x() + 1);
  }
}
