package dev.phalanx.examples.pasture;

import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

@Processor(modes = Mode.SERVER)
final class Scattering {
  private static final float SPEED = 8;

  @ForEach(parallel = true)
  void run(PositionRef position, FrightRef fright, Alarm alarm, Tick tick) {
    if (alarm.ticksLeft > 0) {
      float stride = SPEED * tick.delta();
      position.setX(position.x() + stride * (float) Math.cos(fright.heading()));
      position.setY(position.y() + stride * (float) Math.sin(fright.heading()));
      fright.setHeading(fright.heading() + tick.delta());
    }
  }

  @Execute
  void calmDown(@Write Alarm alarm) {
    alarm.ticksLeft = Math.max(0, alarm.ticksLeft - 1);
  }
}
