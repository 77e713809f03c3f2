package dev.phalanx.internal.grid;

import java.util.Arrays;

/**
 * One thread's way to search a grid: which cells a circle covers. Subclasses decide what to keep.
 *
 * <p>A point is inside if its squared distance, in floats, is at most {@link #limit}. Cells are
 * ruled out with a margin for rounding, so they never show in an answer. On a torus the circle is
 * searched once for each side of a seam that it reaches: each time is an <em>image</em>.
 */
public abstract class Search {
  /** More cells than any axis has. */
  static final int ALL_CELLS = 1 << 29;

  // Up to this many cells away, stepping over empty rows is cheaper than finding the next held one.
  private static final int NEARBY = 16;
  private static final int KEPT_HITS = 1 << 14;

  /** The sorted points that the latest search found. */
  public int[] hits = new int[64];

  final Grid grid;
  final Points points;
  final boolean wraps;
  int count;
  float x;
  float y;
  float z;
  float limit;

  /** No point inside is farther along any axis. */
  float reach;

  private final Torus torus;
  private final float seamError;
  // What this image adds to each difference.
  private float shiftX;
  private float shiftY;
  private float shiftZ;

  Search(Grid grid) {
    this.grid = grid;
    points = grid.sorted;
    torus = grid.torus;
    wraps = torus.wraps();
    seamError =
        Math.max(errorOn(torus.width()), Math.max(errorOn(torus.height()), errorOn(torus.depth())));
  }

  /** Lets go of the room that a huge answer took. */
  public void releaseSpareMemory() {
    if (hits.length > KEPT_HITS) {
      hits = new int[64];
    }
  }

  /** Looks at a run of sorted points. */
  abstract void scan(int from, int to);

  /** The same for points on one spot inside the circle, in order of their handles. */
  abstract void scanSpot(int from, int to);

  /** Calls {@link #sweep} until it has covered the circle. */
  abstract void visit(Block block);

  final void start(float x, float y, float z, float radius) {
    this.x = x;
    this.y = y;
    this.z = z;
    count = 0;
    narrow(radius * radius, radius);
  }

  final void narrow(float squared, float radius) {
    limit = squared;
    // Covers the points that only rounding, underflow or overflow brings inside.
    reach = squared == Float.POSITIVE_INFINITY ? squared : radius * 1.000001f + 1e-18f + seamError;
  }

  final boolean crossesSeam() {
    return wraps
        && (crosses(x, torus.width()) || crosses(y, torus.height()) || crosses(z, torus.depth()));
  }

  final void visitImages() {
    shiftX = 0;
    shiftY = 0;
    shiftZ = 0;
    visit(grid.outer);
    // A point goes round only the seam that is nearer to the centre, so each axis has two images.
    for (int image = 1; wraps && image < 8; image++) {
      shiftX = (image & 1) == 0 ? 0 : shiftOver(x, torus.width());
      shiftY = (image & 2) == 0 ? 0 : shiftOver(y, torus.height());
      shiftZ = (image & 4) == 0 ? 0 : shiftOver(z, torus.depth());
      if (!Float.isNaN(shiftX + shiftY + shiftZ)) {
        visit(grid.outer);
      }
    }
  }

  final float distanceSquared(int point) {
    float dx = points.coordinate(point, 0) - x + shiftX;
    float dy = points.coordinate(point, 1) - y + shiftY;
    float dz = points.hasDepth() ? points.coordinate(point, 2) - z + shiftZ : 0;
    return dx * dx + dy * dy + dz * dz;
  }

  /** Whether this image is the short way to a point, so that a wide circle finds it only once. */
  final boolean isShortWay(int point) {
    return !wraps
        || (Torus.shift(points.coordinate(point, 0) - x, torus.width()) == shiftX
            && Torus.shift(points.coordinate(point, 1) - y, torus.height()) == shiftY
            && (!points.hasDepth()
                || Torus.shift(points.coordinate(point, 2) - z, torus.depth()) == shiftZ));
  }

  /**
   * Scans the circle's cells that are more than {@code done} and at most {@code far} cells from the
   * centre's, along the axis where they are farthest. Returns whether the circle ends there.
   */
  final boolean sweep(Block block, int done, int far) {
    int middle = block.z.cell(z - shiftZ);
    for (int step = -1; step <= 1; step += 2) {
      int last = block.z.towards(middle, step * far);
      for (int layer = step < 0 ? middle : middle + 1; (last - layer) * step >= 0; ) {
        double gap = block.z.gap(z - shiftZ, layer);
        if (gap > reachOn(torus.depth())) {
          break;
        }
        sweepLayer(block, layer, gap * gap, Math.abs(layer - middle) <= done ? done : -1, far);
        layer =
            far <= NEARBY
                ? layer + step
                : nextHeld(block.z, layer, step, block.base, block.x.count * block.y.count);
      }
    }
    return endsWithin(block.x, x - shiftX, reachOn(torus.width()), far)
        && endsWithin(block.y, y - shiftY, reachOn(torus.height()), far)
        && endsWithin(block.z, z - shiftZ, reachOn(torus.depth()), far);
  }

  final void makeRoom(int needed) {
    if (needed > hits.length) {
      hits = Arrays.copyOf(hits, Math.max(needed, 2 * hits.length));
    }
  }

  /** Goes outwards from the centre's row, so that a circle which narrows does so early. */
  private void sweepLayer(Block block, int layer, double squaredGap, int done, int far) {
    float atX = x - shiftX;
    int column = block.x.cell(atX);
    int middle = block.y.cell(y - shiftY);
    for (int step = -1; step <= 1; step += 2) {
      int last = block.y.towards(middle, step * far);
      for (int row = step < 0 ? middle : middle + 1; (last - row) * step >= 0; ) {
        double gap = block.y.gap(y - shiftY, row);
        double squared = squaredGap + gap * gap;
        double rest = (double) reach * reach - squared;
        if (rest < 0 || gap > reachOn(torus.height())) {
          break;
        }
        double half = Math.min(Math.sqrt(rest), reachOn(torus.width()));
        int start = block.rowStart(row, layer);
        int left = Math.max(column - far, block.x.cell((float) (atX - half)));
        int right = Math.min(column + far, block.x.cell((float) (atX + half)));
        if (Math.abs(row - middle) <= done) {
          scanRow(block, start, left, column - done - 1, squared);
          left = column + done + 1;
        }
        scanRow(block, start, left, right, squared);
        row =
            far <= NEARBY
                ? row + step
                : nextHeld(block.y, row, step, block.rowStart(0, layer), block.x.count);
      }
    }
  }

  /**
   * Returns the next row or layer that holds a point, given where the first starts and its cells.
   */
  private int nextHeld(Axis axis, int after, int step, int firstCell, int cells) {
    int[] starts = grid.starts;
    int point =
        step < 0 ? starts[firstCell + after * cells] - 1 : starts[firstCell + (after + 1) * cells];
    boolean isHeld = point >= starts[firstCell] && point < starts[firstCell + axis.count * cells];
    return isHeld ? axis.cellOf(points, point) : step < 0 ? -1 : axis.count;
  }

  private static boolean endsWithin(Axis axis, float at, float reach, int far) {
    return axis.cell(at - reach) >= axis.cell(at) - far
        && axis.cell(at + reach) <= axis.cell(at) + far;
  }

  private void scanRow(Block block, int start, int left, int right, double squaredGap) {
    if (left > right) {
      return;
    }
    int from = grid.starts[start + left];
    int to = grid.starts[start + right + 1];
    if (to - from > Grid.CROWDED) {
      scanLongRow(block, start, left, right, squaredGap);
    } else if (from < to) {
      scan(from, to);
    }
  }

  /** Takes the nearer half first, since the circle may not reach the other by then. */
  private void scanLongRow(Block block, int start, int left, int right, double squaredGap) {
    int column = block.x.cell(x - shiftX);
    double gap = block.x.gap(x - shiftX, Math.max(left, Math.min(right, column)));
    if (squaredGap + gap * gap > (double) reach * reach) {
      return;
    }
    int split = (left + right) >>> 1;
    if (left == right) {
      enter(start + left);
    } else if (column <= split) {
      scanRow(block, start, left, split, squaredGap);
      scanRow(block, start, split + 1, right, squaredGap);
    } else {
      scanRow(block, start, split + 1, right, squaredGap);
      scanRow(block, start, left, split, squaredGap);
    }
  }

  private void enter(int cell) {
    int from = grid.starts[cell];
    int to = grid.starts[cell + 1];
    Block block = grid.innerOf(cell);
    if (block == null) {
      scan(from, to);
      return;
    }
    float dx = gapTo(block.x, x, shiftX);
    float dy = gapTo(block.y, y, shiftY);
    float dz = gapTo(block.z, z, shiftZ);
    if (dx * dx + dy * dy + dz * dz > limit) {
      return;
    }
    if (!block.isSpot()) {
      visit(block);
    } else if (isShortWay(from)) {
      scanSpot(from, to);
    }
  }

  /** It rounds as {@link #distanceSquared} does, so it needs no margin. */
  private static float gapTo(Axis axis, float at, float shift) {
    return Math.max(0, Math.max(axis.low - at + shift, -(axis.high - at + shift)));
  }

  /** Beyond half of a torus, the points belong to another image. */
  private float reachOn(float length) {
    return wraps ? Math.min(reach, length / 2 + seamError) : reach;
  }

  private boolean crosses(float at, float length) {
    return length < Float.POSITIVE_INFINITY && (at - reach <= 0 || at + reach >= length);
  }

  /** Returns the shift of the points beyond the nearer seam, or NaN if the circle stops short. */
  private float shiftOver(float at, float length) {
    return !crosses(at, length) ? Float.NaN : at < length / 2 ? -length : length;
  }

  private static float errorOn(float length) {
    return length == Float.POSITIVE_INFINITY ? 0 : 4 * Math.ulp(length);
  }
}
