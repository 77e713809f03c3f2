package dev.phalanx.benchmarks.phalanx.fusion;

import dev.phalanx.benchmarks.phalanx.data.WorldTrial;

/** A whole tick of ten row-local processors, on one thread. */
public final class FusionTrial extends WorldTrial {
  public FusionTrial(int entities) {
    super(FusionSchema.builder());
    spawnBodies(new long[entities]);
  }
}
