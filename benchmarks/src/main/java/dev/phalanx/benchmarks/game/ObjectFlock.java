package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;
import java.util.Arrays;

/** The flock as an array of objects, with a {@link SpatialGrid}. */
public final class ObjectFlock implements Trial {
  private final Unit[] birds;
  private final SpatialGrid grid;
  private final Points points = new Points();
  private final Points seen = new Points();

  public ObjectFlock(int count) {
    Flock flock = new Flock(count);
    grid = flock.newGrid();
    birds = new Unit[count];
    Arrays.setAll(birds, i -> bird(flock.start(i)));
  }

  private static Unit bird(Flock.Start start) {
    Unit bird = new Unit(0);
    bird.x = start.x();
    bird.y = start.y();
    bird.vx = start.vx();
    bird.vy = start.vy();
    bird.vz = 0;
    return bird;
  }

  @Override
  public void run() {
    points.reset();
    for (int i = 0; i < birds.length; i++) {
      points.add(i, birds[i].x, birds[i].y, SpatialGrid.ANY);
    }
    grid.rebuild(points);
    for (Unit bird : birds) {
      look(bird);
    }
    for (Unit bird : birds) {
      bird.vx += bird.b;
      bird.vy += bird.c;
      bird.move();
    }
  }

  private void look(Unit bird) {
    grid.within(bird.x, bird.y, Flock.SIGHT, SpatialGrid.ANY, seen);
    double dx = 0;
    double dy = 0;
    double vx = 0;
    double vy = 0;
    for (int i = 0; i < seen.size(); i++) {
      Unit other = birds[(int) seen.entity(i)];
      dx += seen.x(i) - bird.x;
      dy += seen.y(i) - bird.y;
      vx += other.vx;
      vy += other.vy;
    }
    bird.b = Flock.turn(bird.vx, dx, vx, seen.size());
    bird.c = Flock.turn(bird.vy, dy, vy, seen.size());
  }

  @Override
  public long digest() {
    return Digest.inOrder(birds.length, i -> birds[i].digest());
  }
}
