package dev.phalanx.battle.data;

/** A rectangle on the field. */
public record Bounds(float minX, float minY, float width, float height) {
  /** Returns the x of its centre. */
  public float centreX() {
    return minX + width / 2;
  }

  /** Returns the y of its centre. */
  public float centreY() {
    return minY + height / 2;
  }

  /** Returns the x inside it that is nearest to one. */
  public float nearestX(float x) {
    return Math.max(minX, Math.min(minX + width, x));
  }

  /** Returns the y inside it that is nearest to one. */
  public float nearestY(float y) {
    return Math.max(minY, Math.min(minY + height, y));
  }

  /** Returns whether a point is inside. */
  public boolean contains(float x, float y) {
    return x >= minX && x <= minX + width && y >= minY && y <= minY + height;
  }
}
