package dev.phalanx.examples.boids;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.examples.display.Canvas;
import dev.phalanx.examples.display.Scene;
import dev.phalanx.gameplay.spawn.Placement;
import dev.phalanx.gameplay.spawn.Spawner;
import dev.phalanx.gameplay.spawn.Spot;
import java.util.List;
import java.util.Random;

/** Scatters three species over the sky, flying every which way. */
final class BoidsScene implements Scene {
  static final Species STARLINGS = new Species("starlings", 0x5cc8ff, 14, 0.9f, 3);
  static final Species FINCHES = new Species("finches", 0xffd23f, 11, 1.4f, 2);
  static final Species SWIFTS = new Species("swifts", 0xff6b8b, 20, 0.7f, 4);
  static final List<Species> ALL = List.of(STARLINGS, FINCHES, SWIFTS);

  private final World world;

  BoidsScene(int count, int threads) {
    Sky sky = new Sky(count);
    world = BoidsSchema.builder().threads(threads).subsystem(Sky.class, sky).build();
    Spawner.builder(world)
        .add(Template.builder().trait(new Boid(STARLINGS)).build(), 3)
        .add(Template.builder().trait(new Boid(FINCHES)).build(), 2)
        .add(Template.builder().trait(new Boid(SWIFTS)).build(), 1)
        .place(Placement.box(new Spot(0, 0), new Spot(sky.width, sky.height)), this::place)
        .build()
        .spawn(count);
  }

  @Override
  public World world() {
    return world;
  }

  @Override
  public Canvas draw() {
    world.run(Camera.class, 0);
    return world.subsystem(Canvas.class);
  }

  private void place(long boid, Spot spot, Random random) {
    world.set(boid, new Position(spot.x(), spot.y()));
    world.set(boid, new Velocity(20 * random.nextFloat() - 10, 20 * random.nextFloat() - 10));
  }
}
