package dev.phalanx.examples.plaza;

import dev.phalanx.Locals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;

@Processor(before = Steering.class)
class Indexing {
  @ForEach(parallel = true)
  void gather(@EntityId long entity, PositionView p, Points points) {
    points.add(entity, p.x(), p.y(), SpatialGrid.ANY);
  }

  @Execute
  void rebuild(Locals<Points> points, @Write Nearby nearby) {
    nearby.grid.rebuild(points);
  }
}
