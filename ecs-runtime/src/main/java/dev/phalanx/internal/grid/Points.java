package dev.phalanx.internal.grid;

/** Points in two or three dimensions. The arrays may be longer. */
public final class Points {
  public final int dimensions;

  /** Those of each point side by side, where one cache line has them all. */
  public float[] coordinates = {};

  public long[] entities = {};

  /** Where each point's entity is stored. */
  public int[] places = {};

  public int size;

  public Points(int dimensions) {
    this.dimensions = dimensions;
  }

  public boolean hasDepth() {
    return dimensions == 3;
  }

  public float coordinate(int point, int axis) {
    return coordinates[point * dimensions + axis];
  }

  /** Makes room for this many, all of which must then be written. */
  public void resize(int size) {
    if (size > places.length || size < places.length / 4 - 64) {
      int capacity = size + size / 8;
      // Given its length last, so that running out of memory leaves none too short.
      places = new int[0];
      coordinates = new float[capacity * dimensions];
      entities = new long[capacity];
      places = new int[capacity];
    }
    this.size = size;
  }

  /** Sets a range of these points to the source's that the same range of a list names. */
  public void gather(Points source, int[] list, int from, int to) {
    for (int i = from; i < to; i++) {
      int at = list[i];
      coordinates[i * dimensions] = source.coordinate(at, 0);
      coordinates[i * dimensions + 1] = source.coordinate(at, 1);
      if (hasDepth()) {
        coordinates[i * dimensions + 2] = source.coordinate(at, 2);
      }
      entities[i] = source.entities[at];
      places[i] = source.places[at];
    }
  }
}
