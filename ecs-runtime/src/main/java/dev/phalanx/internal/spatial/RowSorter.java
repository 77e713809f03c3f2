package dev.phalanx.internal.spatial;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.KeySort;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryCache;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.RowMover;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Space;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Keeps the rows of large archetypes near the order of their cells, so that a loop which searches
 * around each row reads memory that it has just read.
 *
 * <p>Each step picks one in {@link #STEPS} of the rows, from all over the archetype, and sorts them
 * among themselves. A sample's order is close to the whole's, so one round of steps brings any row
 * near its place, and each further round brings it nearer. What a step picks depends on its number
 * alone, so there is nothing to save.
 */
final class RowSorter {
  private static final int STEPS = 16;
  // A cache line of floats.
  private static final int RUN = 16;
  private static final int ROWS_PER_STRAY = 32;
  private static final int AXIS_BITS = 21;
  private static final int AXIS_CELLS = 1 << AXIS_BITS;
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private final Axes axes;
  private final double cellsPerUnit;
  private final QueryCache matching;
  private final RowMover mover;
  private final KeySort byCell = new KeySort();
  private final IntList picked = new IntList();
  private final IntList cycles = new IntList();

  RowSorter(Storage storage, Space space, Predicate<Archetype> archetypes) {
    axes = new Axes(storage.types, space);
    cellsPerUnit = 1.0 / space.cell();
    mover = new RowMover(storage.entities, storage.chunks);
    // A row in another chunk would have another chunk fragment.
    matching = storage.queries.cache(archetypes.and(archetype -> archetype.chunkTypes.length == 0));
  }

  void step(long index) {
    boolean hasSorted = false;
    for (int i = 0, count = matching.refresh(); i < count; ) {
      Archetype archetype = matching.chunks()[i].archetype;
      if (archetype.chunkCount > 2) {
        pick(archetype.size(), index);
        sortPicked(archetype);
        hasSorted = true;
      }
      i += archetype.chunkCount;
    }
    if (!hasSorted && !picked.isEmpty()) {
      byCell.release();
      picked.clear();
      picked.trim(0);
      cycles.clear();
      cycles.trim(0);
    }
  }

  /** Takes one run of rows from each group of runs. A round takes every run once. */
  private void pick(int size, long step) {
    picked.clear();
    for (int group = 0; group < size; group += RUN * STEPS) {
      long round = step / STEPS;
      long mixed = (group + round * GOLDEN) * GOLDEN;
      long turn = step + (((mixed ^ (mixed >>> 32)) * GOLDEN) >>> 40);
      int start = group + RUN * (int) (turn & (STEPS - 1));
      for (int position = start; position < Math.min(start + RUN, size); position++) {
        picked.add(position);
      }
    }
  }

  private void sortPicked(Archetype archetype) {
    int count = picked.size();
    int[] positions = picked.elements();
    long[] keys = byCell.keysFor(count);
    for (int from = 0; from < count; from += RUN) {
      readKeys(
          archetype.chunkAt(positions[from]),
          Table.row(positions[from]),
          keys,
          from,
          Math.min(from + RUN, count));
    }
    int[] order = byCell.sort(count);
    if (!isNearEnough(order, count)) {
      move(archetype, order, positions, count);
    }
  }

  /** Moving a row outdates the indexes, so rows that stand still must come to rest. */
  private static boolean isNearEnough(int[] order, int count) {
    int strays = 0;
    for (int i = 0; i < count; i++) {
      strays += Math.abs(order[i] - i) > 2 * RUN ? 1 : 0;
    }
    return strays <= count / ROWS_PER_STRAY;
  }

  private void move(Archetype archetype, int[] order, int[] positions, int count) {
    cycles.clear();
    for (int first = 0; first < count; first++) {
      if (order[first] != first) {
        for (int at = first, next; order[at] != at; at = next) {
          cycles.add(positions[at]);
          next = order[at];
          order[at] = at;
        }
        cycles.add(RowMover.END_OF_CYCLE);
      }
    }
    mover.permute(archetype, cycles);
  }

  /** Cells that are millions apart may share a key, which costs nothing but a little order. */
  private void readKeys(StoredChunk chunk, int firstRow, long[] keys, int from, int to) {
    Arrays.fill(keys, from, to, 0);
    for (int axis = 0; axis < axes.count; axis++) {
      float[] coordinates = axes.in(chunk, axis);
      for (int i = from; i < to; i++) {
        long cell = (long) Math.floor(coordinates[firstRow + i - from] * cellsPerUnit);
        keys[i] |= ((cell + AXIS_CELLS / 2) & (AXIS_CELLS - 1)) << (axis * AXIS_BITS);
      }
    }
  }
}
