package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.gameplay.spatial.SpatialGrid;

/** The rectangle that the boids stay in, and who is where in it. */
@Subsystem
final class Sky {
  private static final int MAX_BOIDS = 10_000_000;
  private static final double AREA_PER_BOID = 25;
  private static final double MIN_HEIGHT = 120;

  final float width;
  final float height;

  // Rebuilt in each tick before it is read.
  @Transient final SpatialGrid grid;

  Sky(int boids) {
    if (boids > MAX_BOIDS) {
      throw new IllegalArgumentException(
          "The sky holds at most " + MAX_BOIDS + " boids, not " + boids + ".");
    }
    height = (float) Math.max(MIN_HEIGHT, Math.sqrt(boids * AREA_PER_BOID / 1.5));
    width = 1.5f * height;
    grid = new SpatialGrid(0, 0, width, height, Rules.SIGHT);
  }
}
