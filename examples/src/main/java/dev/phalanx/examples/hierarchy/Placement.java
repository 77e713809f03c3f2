package dev.phalanx.examples.hierarchy;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import org.jspecify.annotations.Nullable;

@Processor
class Placement {
  /** Parents come before their children, so one pass settles all that lies below a change. */
  @ForEach(changed = Offset.class)
  void place(
      NameView name,
      PositionRef position,
      OffsetView offset,
      @Parent @Nullable PositionView parent) {
    position.setX(parent == null ? offset.x() : parent.x() + offset.x());
    System.out.println("  " + name.text() + " at " + position.x());
  }
}
