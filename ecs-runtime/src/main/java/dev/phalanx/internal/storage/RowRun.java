package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a loop over a query's entities would take next out of an archetype: those after the
 * last that left, or else the archetype's last rows, backwards. While a {@link RowBatch} gets just
 * these, it needs no look at the entity table and moves them without a list of holes.
 */
final class RowRun {
  private static final long[] NO_HANDLES = {};

  private final EntityTable entities;
  private final Chunks chunks;

  private @Nullable ChunkStore chunk;
  private long[] handles = NO_HANDLES;
  private int firstRow;
  private int step;

  RowRun(EntityTable entities, Chunks chunks) {
    this.entities = entities;
    this.chunks = chunks;
  }

  /** Begins after the place that was last vacated, and returns how long the run can get. */
  int begin(int vacated, ChunkStore tail) {
    ChunkStore last = chunks.atOrNull(vacated);
    int row = Table.row(vacated) + 1;
    if (last != null && last.archetype == tail.archetype) {
      // In the tail, the holes must stop short of the rows that fill them.
      int length = last == tail ? (last.size - row) / 2 : last.size - row;
      if (length > 0) {
        beginAt(last, row, 1);
        return length;
      }
    }
    beginAt(tail, tail.size - 1, -1);
    return tail.size;
  }

  long handle(int index) {
    return handles[firstRow + step * index];
  }

  int place(int index) {
    return requireNonNull(chunk).place(firstRow + step * index);
  }

  boolean hasMarks() {
    return requireNonNull(chunk).hasMarks();
  }

  /** Copies the first rows' fields to the end of a chunk, if any, and fills their holes. */
  void move(int count, ChunkStore tail, @Nullable ChunkStore next) {
    ChunkStore from = requireNonNull(chunk);
    StoredType[] fragments = tail.archetype.fragments;
    for (int i = 0; next != null && i < fragments.length; i++) {
      Column to = fragments[i].columnOrNull(next.id);
      if (to != null && step > 0) {
        fragments[i].copyRun(from.columns[i], firstRow, to, next.size, count);
      } else if (to != null) {
        from.columns[i].copyBackwards(firstRow, to, next.size, count);
      }
    }
    if (step > 0) {
      fillHoles(from, count, tail);
    }
  }

  /** Lets go of the chunk. */
  void end() {
    chunk = null;
    handles = NO_HANDLES;
  }

  private void beginAt(ChunkStore in, int row, int direction) {
    chunk = in;
    handles = in.entities;
    firstRow = row;
    step = direction;
  }

  private void fillHoles(ChunkStore from, int count, ChunkStore tail) {
    int lastRow = tail.size - 1;
    for (int i = 0; i < tail.columns.length; i++) {
      tail.columns[i].copyBackwards(lastRow, from.columns[i], firstRow, count);
    }
    long[] fillers = tail.entities;
    for (int i = 0; i < count; i++) {
      handles[firstRow + i] = fillers[lastRow - i];
    }
    entities.moveRun(handles, firstRow, firstRow + count, from.place(0));
  }
}
