package dev.phalanx.benchmarks.phalanx.flock;

import dev.phalanx.Locals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Write;
import dev.phalanx.benchmarks.game.Flock;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.VelocityLookup;
import dev.phalanx.benchmarks.phalanx.data.VelocityRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.phalanx.units.ExtraRef;
import dev.phalanx.benchmarks.phalanx.units.ExtraView;
import dev.phalanx.benchmarks.phalanx.units.Units;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;

@Schema(include = {Common.class, Units.class})
interface Birds {
  @Processor
  final class Indexing {
    @ForEach(parallel = true)
    void gather(@EntityId long bird, PositionView p, Points points) {
      points.add(bird, p.x(), p.y(), SpatialGrid.ANY);
    }

    @Execute
    void rebuild(Locals<Points> points, @Write Sky sky) {
      sky.grid.rebuild(points);
    }
  }

  @Processor(after = Indexing.class)
  final class Flying {
    @ForEach(parallel = true)
    void look(
        PositionView p,
        VelocityView v,
        ExtraRef turn,
        VelocityLookup others,
        Sky sky,
        Points seen) {
      sky.grid.within(p.x(), p.y(), Flock.SIGHT, SpatialGrid.ANY, seen);
      float x = 0;
      float y = 0;
      float vx = 0;
      float vy = 0;
      for (int i = 0; i < seen.size(); i++) {
        x += seen.x(i);
        y += seen.y(i);
        vx += others.x(seen.entity(i));
        vy += others.y(seen.entity(i));
      }
      turn.setA(Flock.turn(p.x(), v.x(), x, vx, seen.size()));
      turn.setB(Flock.turn(p.y(), v.y(), y, vy, seen.size()));
    }

    @ForEach(parallel = true)
    void turn(VelocityRef v, ExtraView turn) {
      v.setX(v.x() + turn.a());
      v.setY(v.y() + turn.b());
    }

    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }
}
