package dev.phalanx.gameplay.spawn;

/** Where one entity appears. A flat game ignores {@code z}. */
public record Spot(float x, float y, float z) {
  /** Refuses a coordinate that is infinite or not a number. */
  public Spot {
    if (!Float.isFinite(x) || !Float.isFinite(y) || !Float.isFinite(z)) {
      throw new IllegalArgumentException(
          "A spot is at (" + x + ", " + y + ", " + z + "). Give finite coordinates.");
    }
  }

  /** Makes a spot whose {@code z} is zero. */
  public Spot(float x, float y) {
    this(x, y, 0);
  }
}
