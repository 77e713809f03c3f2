package dev.phalanx.internal.storage.table;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Table;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link Table#MAX_ROWS} rows of one archetype.
 *
 * <p>{@link #columns} and {@link #chunkValues} follow the archetype's lists, and every column is at
 * least as long as {@link #entities}. Past {@link #size}, references are null and bits are 0;
 * primitives are left as they were, so whoever adds a row writes all its fields.
 */
public final class StoredChunk implements RawChunk {
  static final Object[] NO_VALUES = {};

  private static final long[] NO_ENTITIES = {};
  private static final Column[] NO_COLUMNS = {};

  public final int id;

  public Archetype archetype;
  public int size;
  public long[] entities = NO_ENTITIES;
  public Column[] columns = NO_COLUMNS;
  public Object[] chunkValues = NO_VALUES;

  /** Where it is in {@link Archetype#chunks}. */
  int index;

  @Nullable StoredChunk nextSpare;

  private final Types types;

  StoredChunk(int id, Archetype archetype, Types types) {
    this.id = id;
    this.archetype = archetype;
    this.types = types;
  }

  public int place(int row) {
    return id << Table.ROW_BITS | row;
  }

  /** Returns a row's number among all those of its archetype. */
  public int position(int row) {
    return index << Table.ROW_BITS | row;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public long[] entities() {
    return entities;
  }

  @Override
  public long entity(int row) {
    return entities[Objects.checkIndex(row, size)];
  }

  @Override
  public boolean has(Class<?> javaType) {
    StoredType type = types.of(javaType);
    if (type.isSparse) {
      throw Misuse.sparseByChunk(type.descriptor);
    }
    return archetype.has(type);
  }

  @Override
  public boolean has(int row, Class<?> javaType) {
    return has(Objects.checkIndex(row, size), types.of(javaType));
  }

  public boolean has(int row, StoredType type) {
    return type.isSparse ? sparseBits().has(type.slot, row) : archetype.has(type);
  }

  /** Returns the column that holds a fragment's values for this chunk's rows. */
  public FieldColumn column(StoredType type) {
    return type.isSparse ? type.sparseValues().column() : type.columns.in(id);
  }

  /** Returns where in that column the value is of a row that has the fragment. */
  public int valueRow(int row, StoredType type) {
    return type.isSparse ? type.sparseValues().rowOf(entities[row]) : row;
  }

  /** Returns the value of a shared or chunk fragment that this chunk has. */
  public Object value(StoredType type) {
    if (type.kind != Kind.CHUNK) {
      return archetype.shared(type);
    }
    int index = 0;
    while (archetype.chunkTypes[index] != type) {
      index++;
    }
    return chunkValues[index];
  }

  /** Only a world with sparse types has this column. */
  public RowBits sparseBits() {
    return types.sparseBits.in(id);
  }

  /** Only a world with watchers has this column. */
  public RowBits marks() {
    return types.marks.in(id);
  }

  /** Sets change marks on some rows. Processors that overlap may each call it. */
  public void mark(int[] slots, int from, int to) {
    for (int slot : slots) {
      RowBits marks = marks();
      if (!marks.hasAll(slot, from, to)) {
        synchronized (marks) {
          marks.set(slot, from, to, true);
        }
      }
    }
  }

  /**
   * Counts the targets from {@code at}, which is in a row, that lie in that row and the next ones.
   */
  public int rangeLength(int firstRow, long[] targets, int at, int end) {
    StoredChunk chunk = this;
    int row = firstRow + 1;
    int next = at + 1;
    while (true) {
      long[] rows = chunk.entities;
      int limit = Math.min(end - next, chunk.size - row);
      int same = 0;
      while (same < limit && targets[next + same] == rows[row + same]) {
        same++;
      }
      next += same;
      row += same;
      int position = chunk.position(0) + row;
      if (row < Table.MAX_ROWS || position == archetype.size()) {
        return next - at;
      }
      chunk = archetype.chunkAt(position);
      row = 0;
    }
  }

  /** Drops the rows from {@code newSize} on, of which there is at least one. */
  void truncate(int newSize) {
    for (int column : archetype.columnsToClear) {
      columns[column].clear(newSize, size);
    }
    size = newSize;
  }

  /** Lets go of all that it holds, because a loop that has not run since may still point here. */
  void discard(Archetype none) {
    archetype = none;
    entities = NO_ENTITIES;
    columns = NO_COLUMNS;
    chunkValues = NO_VALUES;
    nextSpare = null;
  }
}
