package dev.phalanx.examples.observers;

import dev.phalanx.annotations.Subsystem;

@Subsystem
class Scales {
  int kilos;
}
