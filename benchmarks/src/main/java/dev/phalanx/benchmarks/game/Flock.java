package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.gameplay.spatial.SpatialGrid;
import java.util.SplittableRandom;

/** A square of birds, strewn at random so that each has about eight others in sight. */
public record Flock(int birds) {
  public static final float SIGHT = 1;

  private static final int NEIGHBOURS = 8;

  /** Weak enough that the birds stay evenly spread, so every step is the same work. */
  private static final float PULL = 0.05f;

  /** Where a bird starts, and how it flies. */
  public record Start(float x, float y, float vx, float vy) {}

  public Start start(int bird) {
    SplittableRandom random = new SplittableRandom(bird);
    return new Start(
        random.nextFloat(side()),
        random.nextFloat(side()),
        random.nextFloat(-1, 1),
        random.nextFloat(-1, 1));
  }

  public SpatialGrid newGrid() {
    return new SpatialGrid(0, 0, side(), side(), SIGHT);
  }

  /**
   * Returns the change of speed along one axis: with the neighbours' flight, and away from them.
   * The sums are doubles so that each side may add its neighbours up in its own order.
   */
  public static float turn(float speed, double sumOffset, double sumSpeed, int seen) {
    return ((float) (sumSpeed - sumOffset) / (float) seen - speed) * PULL * Inputs.DELTA;
  }

  private float side() {
    return SIGHT * (float) Math.sqrt(birds * Math.PI / NEIGHBOURS);
  }
}
