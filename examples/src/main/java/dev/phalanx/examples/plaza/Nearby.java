package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.gameplay.spatial.SpatialGrid;

@Subsystem
final class Nearby {
  // Rebuilt in each tick before it is read.
  @Transient final SpatialGrid grid;

  Nearby(SpatialGrid grid) {
    this.grid = grid;
  }
}
