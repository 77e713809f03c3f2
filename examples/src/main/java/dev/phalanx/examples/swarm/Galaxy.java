package dev.phalanx.examples.swarm;

import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Spawns the stars. Each disc star starts on an oval orbit, turned a little further than the one
 * inside it. Nothing draws the arms: they are where those ovals crowd together.
 */
final class Galaxy {
  private static final double OVALNESS = 0.1;
  private static final double TWIST = 3.7;
  private static final double TOTAL_LIGHT = 230_000;
  private static final int CLUSTERS = 1_500;
  private static final double CLUSTERED_SHARE = 0.22;

  private record Orbit(double radius, double angle) {}

  private final Random random = new Random(7);
  private final List<Orbit> clusters = Stream.generate(this::anyOrbit).limit(CLUSTERS).toList();
  private final PositionLookup.Writable positions;
  private final VelocityLookup.Writable velocities;
  private final BrightnessLookup.Writable brightnesses;
  private final double meanLight;

  private Galaxy(World world, int stars) {
    positions = PositionLookup.Writable.of(world);
    velocities = VelocityLookup.Writable.of(world);
    brightnesses = BrightnessLookup.Writable.of(world);
    meanLight = TOTAL_LIGHT / stars;
  }

  static void spawn(World world, int stars) {
    Template bulgeStar =
        Template.builder().with(Position.class).with(Velocity.class).with(Brightness.class).build();
    Template discStar = Template.builder().parent(bulgeStar).with(Heat.class).build();
    Galaxy galaxy = new Galaxy(world, stars);
    int inBulge = stars / 5;
    world.spawnMany(bulgeStar, inBulge, (star, index) -> galaxy.placeInBulge(star));
    world.spawnMany(discStar, stars - inBulge, (star, index) -> galaxy.placeInDisc(star));
  }

  private void placeInBulge(long star) {
    double size = 0.02 + 0.14 * random.nextDouble();
    double speed = 0.7 * circularSpeed(size);
    place(
        star,
        new Position(scatter(size), scatter(size), scatter(size * 0.6)),
        new Velocity(scatter(speed), scatter(speed), scatter(speed * 0.6)));
  }

  private void placeInDisc(long star) {
    if (random.nextDouble() < CLUSTERED_SHARE) {
      Orbit cluster = clusters.get(random.nextInt(CLUSTERS));
      double radius = cluster.radius() + scatter(0.003);
      placeOnOrbit(star, radius, cluster.angle() + scatter(0.004) / radius, 0.004);
    } else {
      Orbit orbit = anyOrbit();
      placeOnOrbit(star, orbit.radius(), orbit.angle(), 0.026);
    }
  }

  private Orbit anyOrbit() {
    double spread = random.nextExponential() + random.nextExponential() + random.nextExponential();
    return new Orbit(0.04 + 0.165 * spread, random.nextDouble(2 * Math.PI));
  }

  private void placeOnOrbit(long star, double meanRadius, double angle, double jitter) {
    double wave = 2 * (angle + TWIST * Math.log(meanRadius));
    double speed = circularSpeed(meanRadius);
    double radius = meanRadius * (1 + OVALNESS * Math.cos(wave));
    double outwards = -speed * OVALNESS * Math.sqrt(2) * Math.sin(wave) + scatter(jitter);
    double around = speed * meanRadius / radius + scatter(jitter);
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    place(
        star,
        new Position((float) (radius * cos), (float) (radius * sin), scatter(jitter / 3)),
        new Velocity(
            (float) (outwards * cos - around * sin),
            (float) (outwards * sin + around * cos),
            scatter(jitter)));
  }

  private void place(long star, Position position, Velocity velocity) {
    positions.set(star, position);
    velocities.set(star, velocity);
    // Most stars are faint, and a few are bright enough to stand out.
    brightnesses.setValue(star, (float) (meanLight * 0.6 * Math.exp(scatter(1))));
  }

  private float scatter(double deviation) {
    return (float) (random.nextGaussian() * deviation);
  }

  private static double circularSpeed(double radius) {
    return radius / Math.sqrt(Gravity.CORE_SQUARED + radius * radius);
  }
}
