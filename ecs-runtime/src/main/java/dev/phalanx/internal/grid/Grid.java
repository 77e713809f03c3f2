package dev.phalanx.internal.grid;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.KeySort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Points sorted by cell, so that the cells which a search covers in one row are one run of memory.
 *
 * <ul>
 *   <li>The <em>outer</em> block covers the crowd. Outliers share the cells at its edge.
 *   <li>Each <em>crowded</em> cell has an inner block of finer cells, fitted to its points, and so
 *       on down. That keeps piles, far clusters and a cell that is too large from costing a scan.
 *   <li>Points on one crowded spot are in order of their handles.
 *   <li>The result depends on the given points and their order alone.
 * </ul>
 *
 * <p>A build calls {@link #begin}, {@link #locate}, {@link #sort} and {@link #gather} in turn. The
 * two that take a range may run on several threads.
 */
public final class Grid {
  static final int CROWDED = 96;

  private static final int MOST_CELLS_PER_POINT = 4;
  private static final int MOST_CELLS = 1 << 28;
  private static final int FEW_CELLS = 64;
  private static final int POINTS_PER_INNER_CELL = 2;

  /** What to sort, which the caller fills. */
  public final Points given;

  public final Points sorted;
  public final Torus torus;
  final Block outer = new Block();

  /** Cell c holds the sorted points from starts[c] up to starts[c + 1]. */
  int[] starts = {};

  /** The crowded cells, rising. Each has the inner block at its index. */
  final IntList crowded = new IntList();

  private final List<Block> inner = new ArrayList<>();

  private final float cellSize;
  private final KeySort byHandle = new KeySort();
  // By given point.
  private int[] cells = {};
  // By sorted point: the given one.
  private int[] order = {};
  private int[] unsorted = {};
  private int usedStarts;

  public Grid(int dimensions, float cellSize, Torus torus) {
    this.cellSize = cellSize;
    this.torus = torus;
    given = new Points(dimensions);
    sorted = new Points(dimensions);
  }

  /** Lays the cells out for the given points, which are finite and folded onto the torus. */
  public void begin() {
    int size = given.size;
    sorted.resize(size);
    if (order.length != given.places.length) {
      order = new int[0];
      starts = order;
      unsorted = order;
      cells = new int[given.places.length];
      order = new int[given.places.length];
      byHandle.release();
    }
    outer.x.spanCrowd(given);
    outer.y.spanCrowd(given);
    if (given.hasDepth()) {
      outer.z.spanCrowd(given);
    }
    outer.cut(cellSize, Math.min(MOST_CELLS, FEW_CELLS + MOST_CELLS_PER_POINT * size));
  }

  /** Finds the cells of a range of the given points. */
  public void locate(int from, int to) {
    for (int point = from; point < to; point++) {
      cells[point] = outer.cellOf(given, point);
    }
  }

  /**
   * A counting sort. Counts go two places up, so that placing leaves each start where it belongs.
   */
  public void sort() {
    usedStarts = 0;
    crowded.clear();
    allot(outer);
    int[] next = starts;
    for (int point = 0; point < given.size; point++) {
      next[cells[point] + 2]++;
    }
    addUp(outer, 0, Integer.MAX_VALUE);
    for (int point = 0; point < given.size; point++) {
      order[next[cells[point] + 1]++] = point;
    }
    for (int i = 0; i < crowded.size(); i++) {
      if (i == inner.size()) {
        inner.add(new Block());
      }
      divide(inner.get(i), starts[crowded.get(i)], starts[crowded.get(i) + 1]);
    }
    while (inner.size() > 2 * crowded.size() + 16) {
      inner.remove(inner.size() - 1);
    }
  }

  /** Fills a range of the sorted points. */
  public void gather(int from, int to) {
    sorted.gather(given, order, from, to);
  }

  /**
   * Returns a crowded cell's inner block, or null if its points are too close for floats to divide.
   */
  @Nullable Block innerOf(int cell) {
    int index = Arrays.binarySearch(crowded.elements(), 0, crowded.size(), cell);
    return index < 0 ? null : inner.get(index);
  }

  private void divide(Block block, int from, int to) {
    block.x.span(given, order, from, to);
    block.y.span(given, order, from, to);
    if (given.hasDepth()) {
      block.z.span(given, order, from, to);
    }
    int mostCells = Math.max(FEW_CELLS, (to - from) / POINTS_PER_INNER_CELL);
    block.cut(block.longestSide() / mostCells, mostCells);
    allot(block);
    unsorted = unsorted.length == 0 ? new int[order.length] : unsorted;
    System.arraycopy(order, from, unsorted, from, to - from);
    if (block.isSpot()) {
      sortByHandle(from, to);
    }
    for (int i = from; i < to; i++) {
      cells[unsorted[i]] = block.cellOf(given, unsorted[i]);
      starts[cells[unsorted[i]] + 2]++;
    }
    // A cell that has them all would be divided for ever.
    addUp(block, from, to - from);
    for (int i = from; i < to; i++) {
      order[starts[cells[unsorted[i]] + 1]++] = unsorted[i];
    }
  }

  private void sortByHandle(int from, int to) {
    long[] keys = byHandle.keysFor(to - from);
    for (int i = from; i < to; i++) {
      keys[i - from] = given.entities[order[i]];
    }
    int[] ranked = byHandle.sort(to - from);
    for (int i = from; i < to; i++) {
      unsorted[i] = order[from + ranked[i - from]];
    }
  }

  private void allot(Block block) {
    block.base = usedStarts;
    usedStarts = Math.addExact(usedStarts, block.cells() + 2);
    if (usedStarts > starts.length) {
      starts = Arrays.copyOf(starts, usedStarts + usedStarts / 2);
    }
    Arrays.fill(starts, block.base, usedStarts, 0);
  }

  /**
   * Turns a block's counts into starts, and lists the crowded cells that hold less than a limit.
   */
  private void addUp(Block block, int first, int limit) {
    int[] counts = starts;
    counts[block.base] = first;
    counts[block.base + 1] = first;
    for (int at = block.base + 2, sum = first; at < usedStarts; at++) {
      int count = counts[at];
      if (count > CROWDED && count < limit) {
        crowded.add(at - 2);
      }
      sum += count;
      counts[at] = sum;
    }
  }
}
