package dev.phalanx.zones.crowd;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Walkers keep to their pace, and away from each other. */
@Processor
class Walking {
  static final float SIGHT = 2;
  private static final float SHYNESS = 3;

  @ForEach(none = Ghost.class)
  void steer(WalkerView walker, PositionView p, VelocityRef v, WalkersQuery.Near near, Tick tick) {
    float pushX = 0;
    float pushY = 0;
    for (near.within(p.x(), p.y(), SIGHT); near.next(); ) {
      float closeness = 1 - near.distanceSquared() / (SIGHT * SIGHT);
      pushX -= near.dx() * closeness;
      pushY -= near.dy() * closeness;
    }
    v.setX(v.x() + (walker.pace() - v.x() + SHYNESS * pushX) * tick.delta());
    v.setY(v.y() + (SHYNESS * pushY - v.y()) * tick.delta());
  }

  @ForEach(none = Ghost.class)
  void walk(PositionRef p, VelocityView v, Tick tick) {
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
  }
}
