package dev.phalanx.examples.observers;

import dev.phalanx.Commands;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;

@Processor
class Unpacking {
  /** The crate can still be read, and its loot exists by the time that destroy returns. */
  @OnRemove(Crate.class)
  void dropLoot(CrateView crate, Commands commands) {
    commands.spawn(new Weight(crate.contentKilos()));
  }
}
