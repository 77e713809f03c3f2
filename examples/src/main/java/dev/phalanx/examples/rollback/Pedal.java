package dev.phalanx.examples.rollback;

import dev.phalanx.annotations.Subsystem;

/** The remote player's input. It is set before every tick, so it has nothing to save. */
@Subsystem
class Pedal {
  int push;
}
