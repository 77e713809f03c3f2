package dev.phalanx.benchmarks.phalanx.flock;

import dev.phalanx.benchmarks.game.Flock;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;

/** A whole tick of the flock: it indexes the birds, turns each and moves it. */
public final class FlockTrial extends UnitsTrial {
  public FlockTrial(int count) {
    super(BirdsSchema.builder(), count);
    Flock flock = new Flock(count);
    for (int i = 0; i < count; i++) {
      Flock.Start start = flock.start(i);
      units[i] =
          world.spawn(
              UNIT, new Position(start.x(), start.y(), 0), new Velocity(start.vx(), start.vy(), 0));
    }
  }
}
