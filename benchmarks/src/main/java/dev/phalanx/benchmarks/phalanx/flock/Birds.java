package dev.phalanx.benchmarks.phalanx.flock;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.game.Flock;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.VelocityRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.phalanx.units.Units;

@Schema(include = {Common.class, Units.class})
interface Birds {
  @Processor
  final class Flying {
    @ForEach(parallel = true)
    void look(PositionView p, VelocityRef v, OthersQuery.Near near) {
      double dx = 0;
      double dy = 0;
      double vx = 0;
      double vy = 0;
      int seen = 0;
      for (near.within(p.x(), p.y(), Flock.SIGHT); near.next(); seen++) {
        dx += near.dx();
        dy += near.dy();
        vx += near.velocity().x();
        vy += near.velocity().y();
      }
      v.setX(v.x() + Flock.turn(v.x(), dx, vx, seen));
      v.setY(v.y() + Flock.turn(v.y(), dy, vy, seen));
    }

    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }
}
