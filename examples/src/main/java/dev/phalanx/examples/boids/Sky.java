package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Subsystem;

/** The rectangle that the boids stay in. */
@Subsystem
final class Sky {
  private static final int MAX_BOIDS = 10_000_000;
  private static final double AREA_PER_BOID = 25;
  private static final double MIN_HEIGHT = 120;

  final float width;
  final float height;

  Sky(int boids) {
    if (boids > MAX_BOIDS) {
      throw new IllegalArgumentException(
          "The sky holds at most " + MAX_BOIDS + " boids, not " + boids + ".");
    }
    height = (float) Math.max(MIN_HEIGHT, Math.sqrt(boids * AREA_PER_BOID / 1.5));
    width = 1.5f * height;
  }
}
