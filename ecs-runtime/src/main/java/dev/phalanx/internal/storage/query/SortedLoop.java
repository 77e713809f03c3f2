package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Cursor;
import dev.phalanx.spi.RowSource;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** One {@code forEachSorted} at a time. It keeps its rows and its order for the next. */
final class SortedLoop {
  /** How many loops give their first entity a row of its own, so that keeping a row fails. */
  private static final int TRIALS = 100;

  private final QueryFilter filter;
  private final KeyOrder order = new KeyOrder();
  private ChunkCursor[] cursors = {};
  private int trials = TRIALS;

  SortedLoop(QueryFilter filter) {
    this.filter = filter;
  }

  /** Returns how many entities it last visited. */
  int size() {
    return order.size();
  }

  <R extends Cursor> void run(
      StoredChunk[] chunks,
      int count,
      RowSource<R> rows,
      ToDoubleFunction<? super R> key,
      Consumer<? super R> action) {
    keepCursors(count);
    try {
      order.begin(count);
      for (int i = 0; i < count; i++) {
        int matches = cursors[i].open(chunks[i], rows);
        readKeys(cursors[i], matches, key, order.keysFor(matches));
        order.update(i, matches);
      }
      order.sort();
      int first = 0;
      if (trials > 0 && order.size() > 1) {
        trials--;
        visitAlone(chunks, order.slots()[first++], rows, action);
      }
      visit(first, action);
    } finally {
      for (int i = 0; i < count; i++) {
        cursors[i].close();
      }
    }
  }

  private void keepCursors(int count) {
    int known = cursors.length;
    if (count > known) {
      cursors = Arrays.copyOf(cursors, count);
    }
    for (int i = Math.min(known, count); i < cursors.length; i++) {
      if (i < known) {
        cursors[i].forget();
      } else {
        cursors[i] = new ChunkCursor(filter);
      }
    }
  }

  @SuppressWarnings("unchecked") // The cursor was opened with a source of such rows.
  private static <R> void readKeys(
      ChunkCursor cursor, int count, ToDoubleFunction<? super R> key, double[] keys) {
    for (int match = 0; match < count; match++) {
      keys[match] = key.applyAsDouble((R) cursor.seek(match));
    }
  }

  @SuppressWarnings("unchecked")
  private <R> void visit(int from, Consumer<? super R> action) {
    int[] slots = order.slots();
    ChunkCursor[] byChunk = cursors;
    for (int i = from, size = order.size(); i < size; i++) {
      action.accept((R) byChunk[Table.chunk(slots[i])].seek(Table.row(slots[i])));
    }
  }

  @SuppressWarnings("unchecked")
  private <R extends Cursor> void visitAlone(
      StoredChunk[] chunks, int slot, RowSource<R> rows, Consumer<? super R> action) {
    ChunkCursor own = new ChunkCursor(filter);
    own.open(chunks[Table.chunk(slot)], rows);
    try {
      action.accept((R) own.seek(Table.row(slot)));
    } finally {
      own.close();
    }
  }
}
