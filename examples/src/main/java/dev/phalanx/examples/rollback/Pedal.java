package dev.phalanx.examples.rollback;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;

/** The remote player's input. It is set before every tick, so it has nothing to save. */
@Subsystem
@Transient
class Pedal {
  int push;
}
