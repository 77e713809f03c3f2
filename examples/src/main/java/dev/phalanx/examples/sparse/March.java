package dev.phalanx.examples.sparse;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor
class March {
  @ForEach(all = Selected.class)
  void step(PositionRef position) {
    position.setX(position.x() + 1);
  }

  @ForEach
  void dash(@EntityId long entity, PositionRef position, HasteRef haste, Commands commands) {
    position.setX(position.x() + 100);
    haste.setTicksLeft(haste.ticksLeft() - 1);
    if (haste.ticksLeft() == 0) {
      commands.remove(entity, Haste.class);
    }
  }
}
