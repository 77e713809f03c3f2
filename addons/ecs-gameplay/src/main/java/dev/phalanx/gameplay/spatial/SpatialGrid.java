package dev.phalanx.gameplay.spatial;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.annotations.Concurrent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A uniform grid over a plane, rebuilt whole from {@link Points}. Queries change nothing, so any
 * number of threads may ask at once, though not during a rebuild. Once its buffers have grown,
 * neither allocates.
 *
 * <p>Points are sorted by cell, row after row, so the cells that a query covers in one row are one
 * run of memory.
 */
@Concurrent
public final class SpatialGrid {
  /** The mask that matches every point with any bit set. */
  public static final int ANY = -1;

  private static final int MAX_CELLS = 1 << 26;

  private final float minX;
  private final float minY;
  private final float cellSize;
  private final float cellsPerUnit;
  private final int columns;
  private final int rows;

  // Cell c holds the sorted points from starts[c] up to starts[c + 1].
  private final int[] starts;
  private final PackedPoints sorted = new PackedPoints();
  private final List<Points> sources = new ArrayList<>();
  private int[] cellOfPoint = new int[0];

  /**
   * Makes an empty grid over a rectangle. Points outside it are still found, but share the cells at
   * its edge, which is slower.
   *
   * @param cellSize best at one to three times the radius of the most frequent query
   */
  public SpatialGrid(float minX, float minY, float width, float height, float cellSize) {
    if (!Points.isPlace(minX, minY)) {
      throw Points.notAPlace("The grid's corner", minX, minY);
    }
    double across = Math.ceil((double) width / cellSize);
    double down = Math.ceil((double) height / cellSize);
    if (!(cellSize >= Float.MIN_NORMAL && across >= 1 && down >= 1 && across * down <= MAX_CELLS)) {
      throw new IllegalArgumentException(
          "The grid is "
              + width
              + " by "
              + height
              + " with cells of "
              + cellSize
              + ". Give positive, finite sizes that make at most "
              + MAX_CELLS
              + " cells.");
    }
    this.minX = minX;
    this.minY = minY;
    this.cellSize = cellSize;
    cellsPerUnit = 1 / cellSize;
    columns = (int) across;
    rows = (int) down;
    starts = new int[columns * rows + 2];
  }

  /** Replaces the contents with a copy of these points. */
  public void rebuild(Points points) {
    sources.clear();
    sources.add(requireNonNull(points, "points is null"));
    sortSources();
  }

  /** Replaces the contents with a copy of several lists, such as a method's {@code Locals}. */
  public void rebuild(Iterable<Points> lists) {
    sources.clear();
    for (Points points : lists) {
      sources.add(requireNonNull(points, "One of the lists is null"));
    }
    sortSources();
  }

  /** Returns the number of points. */
  public int size() {
    return sorted.size();
  }

  /**
   * Replaces the contents of {@code found} with the points that match the mask and are no farther
   * than the radius. They come by cell, and within a cell in the order in which they were given.
   */
  public void within(float x, float y, float radius, int mask, Points found) {
    checkQuery(x, y, radius);
    float limit = radius * radius;
    float reach = padded(radius);
    int left = column(x - reach);
    int right = column(x + reach);
    int count = 0;
    for (int row = row(y - reach), last = row(y + reach); row <= last; row++) {
      int start = starts[row * columns + left];
      int end = starts[row * columns + right + 1];
      found.reserve(count + end - start);
      // Hits are hard to predict, so each index is noted and only a hit keeps it, with no branch.
      int[] indexes = found.masks;
      for (int i = start; i < end; i++) {
        indexes[count] = i;
        count += ~Float.floatToRawIntBits(limit - sorted.distanceSquared(i, x, y)) >>> 31;
      }
    }
    found.size = 0;
    for (int hit = 0; hit < count; hit++) {
      int index = found.masks[hit];
      if ((sorted.mask(index) & mask) != 0) {
        sorted.copyTo(index, found, found.size++);
      }
    }
  }

  /**
   * Returns the nearest entity that matches the mask and is no farther than the radius, or {@link
   * Entities#NONE}. Of several that are equally near, it is the one with the lowest handle.
   */
  public long nearest(float x, float y, float radius, int mask) {
    return nearest(x, y, radius, mask, Entities.NONE);
  }

  /** Like {@link #nearest(float, float, float, int)}, but passes over one entity: the asker. */
  public long nearest(float x, float y, float radius, int mask, long except) {
    checkQuery(x, y, radius);
    // Widening circles keep a large radius cheap when something is close.
    for (float tried = cellSize; ; tried *= 3) {
      long found = nearestWithin(x, y, Math.min(tried, radius), mask, except);
      if (found != Entities.NONE || tried >= radius) {
        return found;
      }
      if (tried > cellSize * Math.max(columns, rows)) {
        return nearestWithin(x, y, radius, mask, except);
      }
    }
  }

  /** Scans rows outward from the middle one, narrowing the circle at each find. */
  private long nearestWithin(float x, float y, float radius, int mask, long except) {
    long best = Entities.NONE;
    float limit = radius * radius;
    float reach = padded(radius);
    int middle = row(y);
    for (int step = -1; step <= 1; step += 2) {
      int first = step < 0 ? middle : middle + 1;
      for (int row = first; (row(y + step * reach) - row) * step >= 0; row += step) {
        int end = starts[row * columns + column(x + reach) + 1];
        for (int i = starts[row * columns + column(x - reach)]; i < end; i++) {
          if ((sorted.mask(i) & mask) == 0) {
            continue;
          }
          float distance = sorted.distanceSquared(i, x, y);
          long entity = sorted.entity(i);
          if (distance <= limit
              && entity != except
              && (distance < limit || best == Entities.NONE || entity < best)) {
            best = entity;
            limit = distance;
          }
        }
        reach = padded((float) Math.sqrt(limit));
      }
    }
    return best;
  }

  /**
   * A counting sort. Counts go two places up, so that placing leaves each start where it belongs.
   */
  private void sortSources() {
    int total = 0;
    for (int i = 0; i < sources.size(); i++) {
      total = Math.addExact(total, sources.get(i).size);
    }
    sorted.resize(total);
    if (cellOfPoint.length < total) {
      cellOfPoint = new int[Math.max(total, cellOfPoint.length + cellOfPoint.length / 2)];
    }
    Arrays.fill(starts, 0);
    for (int i = 0, at = 0; i < sources.size(); at += sources.get(i++).size) {
      count(sources.get(i), at);
    }
    for (int cell = 0, sum = 0; cell < starts.length; cell++) {
      sum += starts[cell];
      starts[cell] = sum;
    }
    for (int i = 0, at = 0; i < sources.size(); at += sources.get(i++).size) {
      place(sources.get(i), at);
    }
    sources.clear();
  }

  private void count(Points points, int at) {
    for (int i = 0; i < points.size; i++) {
      int cell = row(points.ys[i]) * columns + column(points.xs[i]);
      cellOfPoint[at + i] = cell;
      starts[cell + 2]++;
    }
  }

  private void place(Points points, int at) {
    for (int i = 0; i < points.size; i++) {
      sorted.set(starts[cellOfPoint[at + i] + 1]++, points, i);
    }
  }

  private int column(float x) {
    return Math.max(0, Math.min(columns - 1, (int) ((x - minX) * cellsPerUnit)));
  }

  private int row(float y) {
    return Math.max(0, Math.min(rows - 1, (int) ((y - minY) * cellsPerUnit)));
  }

  /** Covers the points that only rounding or underflow brings within a radius. */
  private static float padded(float radius) {
    return radius * 1.00001f + 1e-18f;
  }

  private static void checkQuery(float x, float y, float radius) {
    if (!Points.isPlace(x, y)) {
      throw Points.notAPlace("The query", x, y);
    }
    if (!(radius >= 0)) {
      throw new IllegalArgumentException(
          "The query's radius is " + radius + ". Give zero or more.");
    }
  }
}
