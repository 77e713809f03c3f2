package dev.phalanx.benchmarks.phalanx.flock;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.gameplay.spatial.SpatialGrid;

@Subsystem
final class Sky {
  @Transient final SpatialGrid grid;

  Sky(SpatialGrid grid) {
    this.grid = grid;
  }
}
