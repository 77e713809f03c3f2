package dev.phalanx.internal.grid;

/** Finds all points within a radius, in the grid's order. */
public final class RadiusSearch extends Search {
  // More rows than this are worth trimming to the circle.
  private static final int FEW_ROWS = 4;

  public RadiusSearch(Grid grid) {
    super(grid);
  }

  /** Returns the number of {@link #hits}. The centre is folded onto the torus. */
  public int run(float x, float y, float z, float radius) {
    start(x, y, z, radius);
    if (points.hasDepth() || crossesSeam() || !scanSquare()) {
      count = 0;
      visitImages();
    }
    return count;
  }

  /**
   * What nearly every search on a plane comes to: a few short runs. False if it is anything else.
   */
  private boolean scanSquare() {
    Block block = grid.outer;
    int top = block.y.cell(y - reach);
    int rows = block.y.cell(y + reach) - top + 1;
    if (rows > FEW_ROWS) {
      return false;
    }
    int left = block.x.cell(x - reach);
    int columns = block.x.cell(x + reach) - left + 1;
    int[] starts = grid.starts;
    float[] pairs = points.coordinates;
    int beyond = Float.floatToRawIntBits(limit) + 1;
    int found = 0;
    for (int cell = top * block.x.count + left; rows > 0; rows--, cell += block.x.count) {
      int from = starts[cell];
      int to = starts[cell + columns];
      if (to - from > Grid.CROWDED) {
        return false;
      }
      makeRoom(found + to - from);
      int[] list = hits;
      for (int point = from; point < to; point++) {
        float dx = pairs[2 * point] - x;
        float dy = pairs[2 * point + 1] - y;
        list[found] = point;
        found += isBelow(dx * dx + dy * dy, beyond);
      }
    }
    count = found;
    return true;
  }

  @Override
  void visit(Block block) {
    sweep(block, -1, ALL_CELLS);
  }

  @Override
  void scan(int from, int to) {
    makeRoom(count + to - from);
    int[] list = hits;
    int beyond = Float.floatToRawIntBits(limit) + 1;
    int found = count;
    for (int point = from; point < to; point++) {
      list[found] = point;
      found += isBelow(distanceSquared(point), beyond) & (isShortWay(point) ? 1 : 0);
    }
    count = found;
  }

  @Override
  void scanSpot(int from, int to) {
    makeRoom(count + to - from);
    for (int point = from; point < to; point++) {
      hits[count++] = point;
    }
  }

  /**
   * Returns 1 or 0 with no branch, since hits are hard to predict. Floats that are not negative are
   * in the order of their bits.
   */
  private static int isBelow(float squared, int bits) {
    return (Float.floatToRawIntBits(squared) - bits) >>> 31;
  }
}
