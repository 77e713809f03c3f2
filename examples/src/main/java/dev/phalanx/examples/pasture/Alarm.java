package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;

/** How long the flock keeps running. */
@Subsystem
@Concurrent
final class Alarm {
  int ticksLeft;

  void raise() {
    ticksLeft = Pasture.TICKS_PER_SECOND / 2;
  }
}
