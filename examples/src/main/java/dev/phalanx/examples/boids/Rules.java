package dev.phalanx.examples.boids;

import dev.phalanx.Locals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;

/** Reynolds's three rules: keep apart from everyone, and keep near and in step with your kin. */
@Processor
class Rules {
  static final float SIGHT = 7;

  private static final float ELBOW_ROOM = 2.6f;
  private static final float SEPARATION = 14;

  @ForEach(parallel = true)
  void gather(@EntityId long boid, PositionView p, Species species, Points points) {
    points.add(boid, p.x(), p.y(), species.bit());
  }

  @Execute
  void index(Locals<Points> points, @Write Sky sky) {
    sky.grid.rebuild(points);
  }

  @ForEach(parallel = true)
  void flock(
      PositionView p,
      VelocityView v,
      AccelerationRef a,
      Species species,
      VelocityLookup velocities,
      Sky sky,
      Points seen) {
    sky.grid.within(p.x(), p.y(), SIGHT, SpatialGrid.ANY, seen);
    float apartX = 0;
    float apartY = 0;
    float alongX = 0;
    float alongY = 0;
    // Never 0, since a boid sees itself.
    int kin = 0;
    for (int i = 0; i < seen.size(); i++) {
      float dx = seen.x(i) - p.x();
      float dy = seen.y(i) - p.y();
      float room = ELBOW_ROOM;
      if (seen.mask(i) == species.bit()) {
        kin++;
        alongX +=
            species.cohesion() * dx + species.alignment() * (velocities.x(seen.entity(i)) - v.x());
        alongY +=
            species.cohesion() * dy + species.alignment() * (velocities.y(seen.entity(i)) - v.y());
      } else {
        room *= 2;
      }
      float distance = (float) Math.sqrt(dx * dx + dy * dy);
      if (distance > 0 && distance < room) {
        float push = SEPARATION * (1 / distance - 1 / room);
        apartX -= dx * push;
        apartY -= dy * push;
      }
    }
    a.setX(apartX + alongX / kin);
    a.setY(apartY + alongY / kin);
  }
}
