package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;

/**
 * Batches of scattered indices, the same on every side. They come round once all have been used.
 */
public final class Picks {
  private final int[][] batches;
  private int next;

  /** Each batch holds one in so many of the indices below a count, and at least one. */
  Picks(int count, int oneIn) {
    int[] order = Inputs.shuffled(count).toArray();
    int size = Math.max(1, count / oneIn);
    batches = new int[count / size][];
    Arrays.setAll(batches, i -> Arrays.copyOfRange(order, i * size, (i + 1) * size));
  }

  public int[] next() {
    int[] batch = batches[next];
    next = (next + 1) % batches.length;
    return batch;
  }

  /** Returns the batch before the one that {@link #next} will give. */
  public int[] last() {
    return batches[(next + batches.length - 1) % batches.length];
  }
}
