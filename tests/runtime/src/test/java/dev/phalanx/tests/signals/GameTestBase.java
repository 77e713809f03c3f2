package dev.phalanx.tests.signals;

import dev.phalanx.Signals;
import dev.phalanx.World;
import org.junit.jupiter.api.AfterEach;

abstract class GameTestBase {
  final EveryTick everyTick = new EveryTick();
  final Seldom seldom = new Seldom();
  final World world = GameSchema.builder().processor(everyTick).processor(seldom).build();
  final Signals<Siren> sirens = world.signals(Siren.class);
  final long entity = world.spawn(Ear.class);

  @AfterEach
  void close() {
    world.close();
  }

  /** Returns the sirens that an entity heard, one digit each. */
  int heardBy(long hearer) {
    return world.get(hearer, Ear.class).heard();
  }
}
