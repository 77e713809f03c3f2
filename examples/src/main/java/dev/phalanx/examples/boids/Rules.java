package dev.phalanx.examples.boids;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Reynolds's three rules: keep apart from everyone, and keep near and in step with your kin. */
@Processor
class Rules {
  static final float SIGHT = 7;

  private static final float ELBOW_ROOM = 2.6f;
  private static final float SEPARATION = 14;

  @ForEach(parallel = true)
  void flock(PositionView p, VelocityRef v, Species species, BirdsQuery.Near near, Tick tick) {
    float apartX = 0;
    float apartY = 0;
    float alongX = 0;
    float alongY = 0;
    // Never 0, since a boid sees itself.
    int kin = 0;
    for (near.within(p.x(), p.y(), SIGHT); near.next(); ) {
      float dx = near.dx();
      float dy = near.dy();
      float room = ELBOW_ROOM;
      if (near.species().equals(species)) {
        kin++;
        alongX += species.cohesion() * dx + species.alignment() * (near.velocity().x() - v.x());
        alongY += species.cohesion() * dy + species.alignment() * (near.velocity().y() - v.y());
      } else {
        room *= 2;
      }
      float distance = (float) Math.sqrt(near.distanceSquared());
      if (distance > 0 && distance < room) {
        float push = SEPARATION * (1 / distance - 1 / room);
        apartX -= dx * push;
        apartY -= dy * push;
      }
    }
    // The neighbours go on seeing the velocity that this method began with.
    v.setX(v.x() + (apartX + alongX / kin) * tick.delta());
    v.setY(v.y() + (apartY + alongY / kin) * tick.delta());
  }
}
