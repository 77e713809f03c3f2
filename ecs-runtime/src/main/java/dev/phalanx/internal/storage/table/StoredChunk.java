package dev.phalanx.internal.storage.table;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.type.ChangeColumn;
import dev.phalanx.internal.storage.type.SparseTagColumn;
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
 * least as long as {@link #entities}. Past {@link #size}, references are null and sparse bits are
 * 0; primitives are left as they were, so whoever adds a row writes all its fields.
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
    return type.isSparse ? sparseTags().has(type.slot, row) : archetype.has(type);
  }

  /** Returns the column of a fragment that this chunk has. */
  public FieldColumn column(StoredType type) {
    return type.columns.in(id);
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

  /** Only a world with sparse tags has this column. */
  public SparseTagColumn sparseTags() {
    return types.sparseTags.in(id);
  }

  /** Only a world with watchers has this column. */
  public ChangeColumn changes() {
    return types.changes.in(id);
  }

  public void markChanged(int[] watchers) {
    if (watchers.length != 0) {
      changes().mark(watchers);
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
