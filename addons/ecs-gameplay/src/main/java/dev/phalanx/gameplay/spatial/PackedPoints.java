package dev.phalanx.gameplay.spatial;

/**
 * Points with the fields of each side by side. A grid reads and writes points in no order, and so
 * pays for one cache line each where an array per field would cost four.
 */
final class PackedPoints {
  private static final int X = 0;
  private static final int Y = 1;
  private static final int MASK = 2;
  private static final int ENTITY_LOW = 3;
  private static final int ENTITY_HIGH = 4;
  private static final int STRIDE = 5;

  private int[] fields = {};
  private int size;

  int size() {
    return size;
  }

  /** Makes room for this many points, all of which must then be {@link #set}. */
  void resize(int size) {
    int needed = Math.multiplyExact(size, STRIDE);
    if (needed > fields.length) {
      fields = new int[Math.max(needed, fields.length + fields.length / 2)];
    }
    this.size = size;
  }

  void set(int index, Points from, int fromIndex) {
    int at = index * STRIDE;
    long entity = from.entities[fromIndex];
    fields[at + X] = Float.floatToRawIntBits(from.xs[fromIndex]);
    fields[at + Y] = Float.floatToRawIntBits(from.ys[fromIndex]);
    fields[at + MASK] = from.masks[fromIndex];
    fields[at + ENTITY_LOW] = (int) entity;
    fields[at + ENTITY_HIGH] = (int) (entity >>> 32);
  }

  void copyTo(int index, Points to, int toIndex) {
    to.entities[toIndex] = entity(index);
    to.xs[toIndex] = x(index);
    to.ys[toIndex] = y(index);
    to.masks[toIndex] = mask(index);
  }

  int mask(int index) {
    return fields[index * STRIDE + MASK];
  }

  long entity(int index) {
    int at = index * STRIDE;
    return (long) fields[at + ENTITY_HIGH] << 32 | Integer.toUnsignedLong(fields[at + ENTITY_LOW]);
  }

  float distanceSquared(int index, float x, float y) {
    float dx = x(index) - x;
    float dy = y(index) - y;
    return dx * dx + dy * dy;
  }

  private float x(int index) {
    return Float.intBitsToFloat(fields[index * STRIDE + X]);
  }

  private float y(int index) {
    return Float.intBitsToFloat(fields[index * STRIDE + Y]);
  }
}
