package dev.phalanx.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Snapshot;
import java.util.SplittableRandom;

/** A run that is interrupted at random: it takes a snapshot and a detour, and then goes back. */
final class TimeTraveller implements AutoCloseable {
  private final SplittableRandom dice;
  private Run run = new Run(2);
  private int trips;

  TimeTraveller(long seed) {
    dice = new SplittableRandom(seed).split();
  }

  Run.Outcome apply(Operation operation) {
    if (dice.nextInt(4) == 0) {
      travel();
    }
    return run.apply(operation, null);
  }

  // The trips take turns: this world or a fresh one, with the snapshot itself or its bytes.
  private void travel() {
    long hash = run.world.hash();
    Snapshot snapshot = run.world.snapshot();
    Operation.listFrom(dice.nextLong(), dice.nextInt(6)).forEach(detour -> run.apply(detour, null));
    run.world.commands().spawn(Core.class);
    if (trips % 2 == 1) {
      run.close();
      run = new Run(dice.nextInt(1, 4));
    }
    run.restore(trips++ % 4 < 2 ? snapshot : throughBytes(snapshot));
    assertWithMessage("hash after a restore").that(run.world.hash()).isEqualTo(hash);
  }

  @Override
  public void close() {
    run.close();
  }
}
