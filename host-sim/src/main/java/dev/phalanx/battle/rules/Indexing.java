package dev.phalanx.battle.rules;

import dev.phalanx.Locals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.HealthView;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.TransformView;

/** Puts the living units into the grid. */
@Processor(group = Stages.Sense.class)
final class Indexing {
  @ForEach(parallel = true)
  void gather(@EntityId long unit, TransformView at, HealthView health, Army army, Points points) {
    if (health.points() > 0) {
      points.add(unit, at.x(), at.y(), army.mask());
    }
  }

  @Execute
  void rebuild(Locals<Points> points, @Write Battlefield field) {
    field.grid().rebuild(points);
  }
}
