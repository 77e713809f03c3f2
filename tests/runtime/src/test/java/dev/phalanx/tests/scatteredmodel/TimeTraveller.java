package dev.phalanx.tests.scatteredmodel;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** A run that is interrupted at random: it takes a snapshot and a detour, and then goes back. */
final class TimeTraveller implements AutoCloseable {
  private static final int[] THREADS = {1, 2, 8};

  private final SplittableRandom dice;
  private final Mode mode;
  private Run run;
  private @Nullable Snapshot snapshot;
  private int trips;

  TimeTraveller(long seed, Mode mode) {
    this.mode = mode;
    dice = new SplittableRandom(seed).split();
    run = new Run(2, mode, false);
  }

  World world() {
    return run.world;
  }

  Run.Outcome apply(Step step) {
    if (dice.nextInt(3) == 0) {
      travel(step);
    }
    return run.apply(step);
  }

  // The trips take turns: this world or a fresh one, with the snapshot itself or its bytes.
  private void travel(Step detour) {
    long hash = run.world.hash();
    if (snapshot == null) {
      snapshot = run.world.snapshot();
    } else {
      run.world.snapshotInto(snapshot);
    }
    if (trips % 2 == 1) {
      run.close();
      run = new Run(THREADS[dice.nextInt(THREADS.length)], mode, false);
    } else {
      detour.applyTo(run);
      new Step.RunSeldom().applyTo(run);
      run.world.destroyAll(IdleQuery.of(run.world));
      new Step.Advance(Plan.NOTHING, false).applyTo(run);
    }
    run.restore(trips++ % 4 < 2 ? snapshot : throughBytes(snapshot));
    assertWithMessage("hash after a restore").that(run.world.hash()).isEqualTo(hash);
  }

  @Override
  public void close() {
    run.close();
  }
}
