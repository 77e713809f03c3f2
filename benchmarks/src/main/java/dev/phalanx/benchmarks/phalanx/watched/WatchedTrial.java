package dev.phalanx.benchmarks.phalanx.watched;

import dev.phalanx.benchmarks.phalanx.data.WorldTrial;

/** A whole tick that writes a watched position on every row. */
public final class WatchedTrial extends WorldTrial {
  public WatchedTrial(int entities) {
    super(WatchedSchema.builder());
    spawnBodies(new long[entities]);
  }
}
