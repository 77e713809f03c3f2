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
    float dx = points.xs[point] - x + shiftX;
    float dy = points.ys[point] - y + shiftY;
    float dz = points.hasDepth ? points.zs[point] - z + shiftZ : 0;
    return dx * dx + dy * dy + dz * dz;
  }

  /** Whether this image is the short way to a point, so that a wide circle finds it only once. */
  final boolean isShortWay(int point) {
    return !wraps
        || (Torus.shift(points.xs[point] - x, torus.width()) == shiftX
            && Torus.shift(points.ys[point] - y, torus.height()) == shiftY
            && (!points.hasDepth || Torus.shift(points.zs[point] - z, torus.depth()) == shiftZ));
  }

  /**
   * Scans the circle's cells that are more than {@code done} and at most {@code far} cells from the
   * centre's, along the axis where they are farthest. Returns whether the circle ends there.
   */
  final boolean sweep(Block block, int done, int far) {
    float atX = x - shiftX;
    float atY = y - shiftY;
    float atZ = z - shiftZ;
    int column = block.x.cell(atX);
    int midRow = block.y.cell(atY);
    int midLayer = block.z.cell(atZ);
    int lastLayer = Math.min(midLayer + far, block.z.cell(atZ + reach));
    for (int layer = Math.max(midLayer - far, block.z.cell(atZ - reach));
        layer <= lastLayer;
        layer++) {
      double gapZ = block.z.gap(atZ, layer);
      int lastRow = Math.min(midRow + far, block.y.cell(atY + reach));
      for (int row = Math.max(midRow - far, block.y.cell(atY - reach)); row <= lastRow; row++) {
        double gapY = block.y.gap(atY, row);
        double rest = (double) reach * reach - gapY * gapY - gapZ * gapZ;
        if (rest < 0) {
          continue;
        }
        double half = Math.sqrt(rest);
        int start = block.rowStart(row, layer);
        int left = Math.max(column - far, block.x.cell((float) (atX - half)));
        int right = Math.min(column + far, block.x.cell((float) (atX + half)));
        if (Math.max(Math.abs(row - midRow), Math.abs(layer - midLayer)) > done) {
          scanCells(start + left, start + right);
        } else {
          scanCells(start + left, start + column - done - 1);
          scanCells(start + column + done + 1, start + right);
        }
      }
    }
    return endsWithin(block.x, atX, column, far)
        && endsWithin(block.y, atY, midRow, far)
        && endsWithin(block.z, atZ, midLayer, far);
  }

  final void makeRoom(int needed) {
    if (needed > hits.length) {
      hits = Arrays.copyOf(hits, Math.max(needed, 2 * hits.length));
    }
  }

  private boolean endsWithin(Axis axis, float at, int middle, int far) {
    return axis.cell(at - reach) >= middle - far && axis.cell(at + reach) <= middle + far;
  }

  private void scanCells(int first, int last) {
    if (first > last) {
      return;
    }
    int from = grid.starts[first];
    int to = grid.starts[last + 1];
    if (to - from > Grid.CROWDED) {
      int[] crowded = grid.crowded.elements();
      int found = Arrays.binarySearch(crowded, 0, grid.crowded.size(), first);
      for (int i = found < 0 ? ~found : found; i < grid.crowded.size() && crowded[i] <= last; i++) {
        scan(from, grid.starts[crowded[i]]);
        from = grid.starts[crowded[i] + 1];
        enter(grid.inner.get(i), grid.starts[crowded[i]], from);
      }
    }
    if (from < to) {
      scan(from, to);
    }
  }

  private void enter(Block block, int from, int to) {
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
