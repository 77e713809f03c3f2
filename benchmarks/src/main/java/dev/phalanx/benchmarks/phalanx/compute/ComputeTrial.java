package dev.phalanx.benchmarks.phalanx.compute;

import dev.phalanx.benchmarks.phalanx.data.WorldTrial;

/** A whole tick of one heavy parallel method. */
public final class ComputeTrial extends WorldTrial {
  public ComputeTrial(int entities, int threads) {
    super(ComputeSchema.builder(), threads);
    spawnBodies(new long[entities]);
  }
}
