package dev.phalanx.examples.plaza;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.examples.display.Canvas;
import dev.phalanx.examples.display.Scene;
import dev.phalanx.gameplay.spawn.Spawner;
import dev.phalanx.gameplay.spawn.Spot;
import java.util.Random;

/** The game around the world: it spawns the crowd, and stuns one person now and then. */
public final class PlazaScene implements Scene {
  public static final int TICKS_PER_STUN = 10;
  public static final Stun STUN = new Stun(4);

  private static final float CLICK_RADIUS = 3;

  private final World world;
  private final long[] pedestrians;
  private long steps;

  public PlazaScene(int count, int threads) {
    City city = City.toHold(count);
    world = PlazaSchema.builder().threads(threads).subsystem(City.class, city).build();
    city.stalls().forEach(position -> world.spawn(position, Stall.class));
    pedestrians =
        Spawner.builder(world)
            .add(pedestrian(1.0f), 2)
            .add(pedestrian(1.4f), 6)
            .add(pedestrian(2.4f), 1)
            .place((index, total, random) -> city.anySpot(random), this::place)
            .build()
            .spawn(count);
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public void step() {
    if (++steps % TICKS_PER_STUN == 0) {
      world.signals(Stun.class).send(pedestrians[victim(steps, pedestrians.length)], STUN);
    }
    world.tick(DELTA);
  }

  @Override
  public int count() {
    return pedestrians.length;
  }

  /** Returns the pedestrians, in the order in which they were spawned. */
  public long[] pedestrians() {
    return pedestrians.clone();
  }

  /** Returns which of the pedestrians a step stuns. */
  public static int victim(long step, int count) {
    return (int) (step / TICKS_PER_STUN * 7_919 % count);
  }

  @Override
  public void click(float x, float y) {
    CrowdQuery.Near near = CrowdQuery.near(world);
    for (near.nearest(x, y, CLICK_RADIUS, 1); near.next(); ) {
      world.signals(Stun.class).send(near.entity(), STUN);
    }
  }

  @Override
  public Canvas draw() {
    world.run(Camera.class, 0);
    return world.subsystem(Canvas.class);
  }

  private void place(long entity, Spot spot, Random random) {
    world.set(entity, new Position(spot.x(), spot.y()));
    world.set(entity, Route.strollFrom(spot.x(), spot.y(), random.nextLong()));
  }

  private static Template pedestrian(float speed) {
    return Template.builder()
        .with(Position.class)
        .with(Velocity.class)
        .with(Route.class)
        .with(Mood.CALM)
        .with(new Gait(speed))
        .build();
  }
}
