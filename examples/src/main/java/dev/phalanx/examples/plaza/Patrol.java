package dev.phalanx.examples.plaza;

import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Processor;

/** Sounds the police car's siren. */
@Processor
class Patrol {
  @Execute
  void sound(City city, Tick tick, Signals<Siren> sirens) {
    if (tick.index() % Siren.TICKS_APART == 0) {
      sirens.broadcast(city.patrol(tick.time()));
    }
  }
}
