package dev.phalanx.internal.storage.query;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Cursor;
import dev.phalanx.spi.Cursors;
import dev.phalanx.spi.RowSource;
import dev.phalanx.spi.SparseTable;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A named query's row and views for one chunk, which can go to any of its matches. They are made
 * again only when something that they point at has been replaced.
 */
final class ChunkCursor {
  private static final Cursor[] NO_CURSORS = {};
  private static final long[] NO_ENTITIES = {};

  private final QueryFilter filter;
  // The row, and then the views that go by the chunk's rows.
  private Cursor[] dense = NO_CURSORS;
  private Cursor[] sparse = NO_CURSORS;
  private SparseTable[] sparseTables = {};
  private @Nullable Class<?> madeBy;
  private long[] entities = NO_ENTITIES;
  // By getter: the column or value that it was made for.
  private @Nullable Object[] contents = {};
  private int[] matches = {};

  ChunkCursor(QueryFilter filter) {
    this.filter = filter;
  }

  /** Returns the number of matches. */
  int open(StoredChunk chunk, RowSource<?> source) {
    List<Object> tables = source.tables();
    boolean isCurrent = madeBy == source.factory().getClass() && entities == chunk.entities;
    contents = contents.length == tables.size() ? contents : new Object[tables.size()];
    for (int i = 0; i < contents.length; i++) {
      Object content =
          tables.get(i) instanceof Table table
              ? table.contentOf(chunk)
              : ((SparseTable) tables.get(i)).column();
      isCurrent &= content == contents[i];
      contents[i] = content;
    }
    if (!isCurrent) {
      make(chunk, source);
    }
    for (Cursor cursor : dense) {
      Cursors.open(cursor);
    }
    for (Cursor cursor : sparse) {
      Cursors.open(cursor);
    }
    int count = filter.count(chunk);
    if (filter.testsRows()) {
      matches = matches.length < count ? new int[Math.min(2 * count, Table.MAX_ROWS)] : matches;
      filter.pick(chunk, 0, chunk.size, matches, 0);
    }
    return count;
  }

  /** Goes to a match, by its number among those of the chunk, and returns the query's row. */
  Cursor seek(int match) {
    int row = filter.testsRows() ? matches[match] : match;
    for (Cursor cursor : dense) {
      Cursors.seek(cursor, row);
    }
    for (int i = 0; i < sparse.length; i++) {
      Cursors.seek(sparse[i], sparseTables[i].rowOfLiving(entities[row]));
    }
    return dense[0];
  }

  void close() {
    for (Cursor cursor : dense) {
      Cursors.close(cursor);
    }
    for (Cursor cursor : sparse) {
      Cursors.close(cursor);
    }
  }

  /** Lets go of the chunk. */
  void forget() {
    dense = NO_CURSORS;
    sparse = NO_CURSORS;
    entities = NO_ENTITIES;
    Arrays.fill(contents, null);
  }

  private void make(StoredChunk chunk, RowSource<?> source) {
    @Nullable Cursor[] views = new Cursor[contents.length];
    List<Cursor> byRow = new ArrayList<>(List.of(source.factory().apply(chunk, views)));
    List<Cursor> byEntity = new ArrayList<>();
    List<SparseTable> tables = new ArrayList<>();
    for (int i = 0; i < views.length; i++) {
      if (source.tables().get(i) instanceof SparseTable table) {
        byEntity.add(requireNonNull(views[i]));
        tables.add(table);
      } else if (views[i] != null) {
        byRow.add(views[i]);
      }
    }
    dense = byRow.toArray(NO_CURSORS);
    sparse = byEntity.toArray(NO_CURSORS);
    sparseTables = tables.toArray(new SparseTable[0]);
    madeBy = source.factory().getClass();
    entities = chunk.entities;
  }
}
