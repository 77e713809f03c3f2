package dev.phalanx.internal.grid;

/** Points in two or three dimensions, with an array per field. The arrays may be longer. */
public final class Points {
  public final boolean hasDepth;
  public float[] xs = {};
  public float[] ys = {};

  /** Empty on a plane. */
  public float[] zs = {};

  public long[] entities = {};

  /** Where each point's entity is stored. */
  public int[] places = {};

  public int size;

  public Points(boolean hasDepth) {
    this.hasDepth = hasDepth;
  }

  /** Makes room for this many, all of which must then be written. */
  public void resize(int size) {
    if (size > places.length || size < places.length / 4 - 64) {
      int capacity = size + size / 8;
      // Given its length last, so that running out of memory leaves none too short.
      places = new int[0];
      xs = new float[capacity];
      ys = new float[capacity];
      zs = new float[hasDepth ? capacity : 0];
      entities = new long[capacity];
      places = new int[capacity];
    }
    this.size = size;
  }

  /** Sets a range of these points to the source's that the same range of a list names. */
  public void gather(Points source, int[] list, int from, int to) {
    for (int i = from; i < to; i++) {
      int at = list[i];
      xs[i] = source.xs[at];
      ys[i] = source.ys[at];
      entities[i] = source.entities[at];
      places[i] = source.places[at];
    }
    for (int i = from; hasDepth && i < to; i++) {
      zs[i] = source.zs[list[i]];
    }
  }
}
