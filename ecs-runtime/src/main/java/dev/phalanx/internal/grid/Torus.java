package dev.phalanx.internal.grid;

/** The lengths after which each axis starts over. An infinite one never does. */
public record Torus(float width, float height, float depth) {
  public static final Torus NONE =
      new Torus(Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY);

  public boolean wraps() {
    return Math.min(width, Math.min(height, depth)) < Float.POSITIVE_INFINITY;
  }

  /** Brings a finite coordinate to between 0 and an axis's length. */
  public static float fold(float coordinate, float length) {
    if (length == Float.POSITIVE_INFINITY || (coordinate >= 0 && coordinate < length)) {
      return coordinate;
    }
    float rest = coordinate % length;
    return rest < 0 ? rest + length : rest;
  }

  /** Returns what to add to the difference of two folded coordinates, to go the short way round. */
  public static float shift(float difference, float length) {
    return difference > length / 2 ? -length : difference < -length / 2 ? length : 0;
  }
}
