package dev.phalanx.examples.boids;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Template;
import dev.phalanx.World;
import org.junit.jupiter.api.Test;

class BoidsTest {
  /** Means over the boids and their nearest neighbours. */
  private record Order(double alignment, double kinShare, double crowdedShare) {}

  @Test
  void scatteredBoidsFormFlocksOfTheirOwnKindInsideTheSky() {
    try (BoidsScene scene = new BoidsScene(800, 1)) {
      World world = scene.world();
      Sky sky = world.subsystem(Sky.class);
      scene.step();
      Order start = order(world);
      for (int step = 0; step < 500; step++) {
        scene.step();
      }
      Order end = order(world);

      assertThat(start.alignment()).isWithin(0.2).of(0);
      assertThat(end.alignment()).isGreaterThan(0.85);
      assertThat(start.kinShare()).isLessThan(0.5);
      assertThat(end.kinShare()).isGreaterThan(0.9);
      assertThat(end.crowdedShare()).isLessThan(0.05);
      for (long boid : BirdsQuery.of(world).entities()) {
        Position p = world.get(boid, Position.class);
        assertThat(p.x()).isWithin(sky.width / 2).of(sky.width / 2);
        assertThat(p.y()).isWithin(sky.height / 2).of(sky.height / 2);
      }
    }
  }

  @Test
  void aLoneBoidTakesItsSpeciesSpeedAndTrailsItsTail() {
    try (BoidsScene scene = new BoidsScene(0, 1)) {
      World world = scene.world();
      Template finch = Template.builder().trait(new Boid(BoidsScene.FINCHES)).build();
      long boid = world.spawn(finch, new Position(30, 60), new Velocity(1, 0));
      for (int step = 0; step < 200; step++) {
        scene.step();
      }

      assertThat(world.get(boid, Velocity.class).x()).isWithin(0.1f).of(BoidsScene.FINCHES.speed());
      assertThat(world.get(boid, Tail.class).x()).isLessThan(-1f);
    }
  }

  @Test
  void theTraitRefusesASpeciesThatCannotFly() {
    Template.Builder dodo = Template.builder().trait(new Boid(new Species("dodos", 0, 0, 1, 1)));

    assertThat(assertThrows(IllegalStateException.class, dodo::build))
        .hasMessageThat()
        .contains("dodos");
  }

  @Test
  void theRunIsTheSameOnAnyNumberOfThreads() {
    assertThat(hashAfterARun(4)).isEqualTo(hashAfterARun(1));
  }

  private static long hashAfterARun(int threads) {
    try (BoidsScene scene = new BoidsScene(9_000, threads)) {
      for (int step = 0; step < 40; step++) {
        scene.step();
      }
      return scene.world().hash();
    }
  }

  private static Order order(World world) {
    BirdsQuery.Near near = BirdsQuery.near(world);
    long[] boids = BirdsQuery.of(world).entities();
    double alignment = 0;
    double kin = 0;
    double crowded = 0;
    for (long boid : boids) {
      Position p = world.get(boid, Position.class);
      near.nearest(p.x(), p.y(), Float.POSITIVE_INFINITY, 1, seen -> seen.entity() != boid);
      assertThat(near.next()).isTrue();
      long other = near.entity();
      alignment += Math.cos(heading(world, boid) - heading(world, other));
      kin += world.get(boid, Species.class).equals(world.get(other, Species.class)) ? 1 : 0;
      crowded += Math.sqrt(near.distanceSquared()) < 0.5 ? 1 : 0;
    }
    return new Order(alignment / boids.length, kin / boids.length, crowded / boids.length);
  }

  private static double heading(World world, long boid) {
    Velocity v = world.get(boid, Velocity.class);
    return Math.atan2(v.y(), v.x());
  }
}
