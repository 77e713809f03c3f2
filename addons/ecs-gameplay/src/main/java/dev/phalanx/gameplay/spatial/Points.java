package dev.phalanx.gameplay.spatial;

import dev.phalanx.Entities;
import dev.phalanx.Local;
import java.util.Arrays;
import java.util.Objects;

/**
 * A reusable list of entities with their places: what a {@link SpatialGrid} is built from, and what
 * it answers with. It is a {@link Local}, so a parallel method can take one as a parameter.
 */
public final class Points implements Local {
  // Squared distances within it cannot overflow.
  private static final float MAX_COORDINATE = 0x1p50f;

  long[] entities = new long[16];
  float[] xs = new float[16];
  float[] ys = new float[16];
  int[] masks = new int[16];
  int size;

  /** Starts empty. */
  public Points() {}

  /**
   * Adds a point.
   *
   * @param mask its categories, a bit each, such as its team. A query finds the point if their
   *     masks share a bit
   */
  public void add(long entity, float x, float y, int mask) {
    if (!isPlace(x, y)) {
      throw notAPlace("Entity " + Entities.toString(entity), x, y);
    }
    reserve(size + 1);
    entities[size] = entity;
    xs[size] = x;
    ys[size] = y;
    masks[size++] = mask;
  }

  /** Returns the number of points. */
  public int size() {
    return size;
  }

  /** Returns a point's entity. */
  public long entity(int index) {
    return entities[Objects.checkIndex(index, size)];
  }

  /** Returns a point's x. */
  public float x(int index) {
    return xs[Objects.checkIndex(index, size)];
  }

  /** Returns a point's y. */
  public float y(int index) {
    return ys[Objects.checkIndex(index, size)];
  }

  /** Returns a point's mask. */
  public int mask(int index) {
    return masks[Objects.checkIndex(index, size)];
  }

  /** Empties the list, and keeps its memory. */
  @Override
  public void reset() {
    size = 0;
  }

  void reserve(int capacity) {
    if (capacity > xs.length) {
      grow(Math.max(capacity, xs.length + xs.length / 2));
    }
  }

  static boolean isPlace(float x, float y) {
    return Math.abs(x) <= MAX_COORDINATE && Math.abs(y) <= MAX_COORDINATE;
  }

  static IllegalArgumentException notAPlace(String what, float x, float y) {
    return new IllegalArgumentException(
        what
            + " is at ("
            + x
            + ", "
            + y
            + "). Give coordinates within "
            + MAX_COORDINATE
            + " of zero.");
  }

  private void grow(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    xs = Arrays.copyOf(xs, capacity);
    ys = Arrays.copyOf(ys, capacity);
    masks = Arrays.copyOf(masks, capacity);
  }
}
