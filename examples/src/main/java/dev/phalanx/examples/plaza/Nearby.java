package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.gameplay.spatial.SpatialGrid;

@Subsystem
final class Nearby {
  final SpatialGrid grid;

  Nearby(SpatialGrid grid) {
    this.grid = grid;
  }
}
