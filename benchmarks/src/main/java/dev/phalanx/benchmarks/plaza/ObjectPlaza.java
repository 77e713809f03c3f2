package dev.phalanx.benchmarks.plaza;

import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.examples.display.Scene;
import dev.phalanx.examples.plaza.City;
import dev.phalanx.examples.plaza.Pitch;
import dev.phalanx.examples.plaza.PlazaScene;
import dev.phalanx.examples.plaza.Position;
import dev.phalanx.examples.plaza.Siren;
import dev.phalanx.examples.plaza.Steering;
import dev.phalanx.gameplay.spatial.Points;
import dev.phalanx.gameplay.spatial.SpatialGrid;
import java.util.Arrays;
import java.util.List;

/**
 * The plaza as an array of objects, with a {@link SpatialGrid}, and two passes over them per step.
 */
public final class ObjectPlaza implements Trial {
  private final City city;
  private final Pedestrian[] pedestrians;
  private final List<Position> stalls;
  private final SpatialGrid grid;
  private final Points points = new Points();
  private final Points others = new Points();
  private long steps;
  private double time;

  public ObjectPlaza(int count) {
    try (PlazaScene start = new PlazaScene(count, 1)) {
      city = start.world().subsystem(City.class);
      pedestrians =
          Arrays.stream(start.pedestrians())
              .mapToObj(entity -> new Pedestrian(start.world(), entity))
              .toArray(Pedestrian[]::new);
    }
    stalls = city.stalls();
    grid = new SpatialGrid(0, 0, city.width(), city.height(), 2 * Steering.PERSONAL_SPACE);
  }

  @Override
  public void run() {
    steps++;
    time += Scene.DELTA;
    points.reset();
    for (int i = 0; i < pedestrians.length; i++) {
      pedestrians[i].calmDown();
      points.add(i, pedestrians[i].x, pedestrians[i].y, SpatialGrid.ANY);
    }
    grid.rebuild(points);
    if (steps % Siren.TICKS_APART == 0) {
      Siren siren = city.patrol(time);
      for (Pedestrian pedestrian : pedestrians) {
        pedestrian.hear(siren);
      }
    }
    if (steps % PlazaScene.TICKS_PER_STUN == 0) {
      pedestrians[PlazaScene.victim(steps, pedestrians.length)].stun(PlazaScene.STUN.seconds());
    }
    if (steps % Pitch.TICKS_APART == 0) {
      stalls.forEach(this::call);
    }
    boolean eastWest = City.isGreen(true, time);
    boolean northSouth = City.isGreen(false, time);
    for (Pedestrian pedestrian : pedestrians) {
      pedestrian.followRoute(city, eastWest, northSouth);
      pedestrian.walk(city, grid, others);
    }
  }

  private void call(Position stall) {
    grid.within(stall.x(), stall.y(), Pitch.REACH, SpatialGrid.ANY, others);
    for (int i = 0; i < others.size(); i++) {
      pedestrians[(int) others.entity(i)].look(city);
    }
  }

  @Override
  public long digest() {
    return Arrays.stream(pedestrians).mapToLong(Pedestrian::digest).sum();
  }
}
