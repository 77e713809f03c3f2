package dev.phalanx.internal.grid;

/** A box of cells, numbered along x, then y, then z. On a plane it is one layer deep. */
final class Block {
  private static final double SMALLEST_CELL = 1e-30;

  final Axis x = new Axis(0);
  final Axis y = new Axis(1);
  final Axis z = new Axis(2);

  /** The number of its first cell in the grid. */
  int base;

  /** Cuts the axes into at most this many cells, of a given size or a power of two times that. */
  void cut(double smallest, int mostCells) {
    double size = Math.max(smallest, SMALLEST_CELL);
    while (x.countOf(size) * y.countOf(size) * z.countOf(size) > mostCells) {
      size *= 2;
    }
    x.cut(size);
    y.cut(size);
    z.cut(size);
  }

  int cells() {
    return x.count * y.count * z.count;
  }

  double longestSide() {
    return Math.max(x.length(), Math.max(y.length(), z.length()));
  }

  /** Whether all that an inner block holds is on one spot. */
  boolean isSpot() {
    return x.low == x.high && y.low == y.high && z.low == z.high;
  }

  /** Returns the grid's number for the first cell of a row. */
  int rowStart(int row, int layer) {
    return base + (layer * y.count + row) * x.count;
  }

  int cellOf(Points points, int point) {
    int layer = points.hasDepth() ? z.cellOf(points, point) : 0;
    return rowStart(y.cellOf(points, point), layer) + x.cellOf(points, point);
  }
}
