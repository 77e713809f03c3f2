package dev.phalanx.internal.storage;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Rows;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One chunk's rows.
 *
 * <p>{@link #columns} and {@link #chunkValues} follow the archetype's lists, and every column is at
 * least as long as {@link #entities}. Past {@link #size}, references are null and sparse bits are
 * 0; primitives are left as they were, so whoever adds a row writes all its columns.
 */
public final class ChunkStore implements Rows {
  public static final int MAX_ROWS = 1 << Table.ROW_BITS;

  private static final long[] NO_ENTITIES = {};
  private static final Column[] NO_COLUMNS = {};
  private static final Object[] NO_VALUES = {};

  public final int id;

  /** For each method with {@code changed}, whether it has yet to see this chunk. */
  public final boolean[] changed;

  public Archetype archetype;
  public int size;
  public long[] entities = NO_ENTITIES;
  public Column[] columns = NO_COLUMNS;
  public Object[] chunkValues = NO_VALUES;

  @Nullable ChunkStore nextSpare;

  // Whether a row here has ever had a sparse tag. The bits are kept by the tags' types.
  private boolean hasBits;
  private final Types types;
  private final boolean isWatched;

  ChunkStore(int id, Archetype archetype, Types types) {
    this.id = id;
    this.archetype = archetype;
    this.types = types;
    this.changed = new boolean[types.watcherCount()];
    isWatched = changed.length != 0;
  }

  public int place(int row) {
    return id << Table.ROW_BITS | row;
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
    if (type.kind == Kind.SPARSE_TAG) {
      throw Misuse.sparseByChunk(type);
    }
    return archetype.has(type);
  }

  @Override
  public boolean has(int row, Class<?> javaType) {
    return has(Objects.checkIndex(row, size), types.of(javaType));
  }

  public boolean has(int row, StoredType type) {
    return type.kind == Kind.SPARSE_TAG
        ? (sparseWord(type.slot, row >>> 6) & 1L << row) != 0
        : archetype.has(type);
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

  public void markChanged(int[] watchers) {
    for (int watcher : watchers) {
      changed[watcher] = true;
    }
  }

  public void markReceived() {
    if (isWatched) {
      Arrays.fill(changed, true);
    }
  }

  public boolean mayHaveSparseTags() {
    return hasBits;
  }

  /** Returns whether moving a row takes more than its handle and its fields. */
  boolean hasMarks() {
    return isWatched || hasBits;
  }

  public boolean anyRowHas(int slot) {
    long[] bits = bitsOrNull(slot);
    return bits != null && Arrays.stream(bits).anyMatch(word -> word != 0);
  }

  /** Returns a sparse tag's bits for the rows from {@code 64 * word}. */
  public long sparseWord(int slot, int word) {
    long[] bits = bitsOrNull(slot);
    return bits == null ? 0 : bits[word];
  }

  /** Sets or clears a row's sparse tag, and returns whether that changed anything. */
  public boolean setSparse(int slot, int row, boolean present) {
    int index = row >>> 6;
    long[] bits = bitsOrNull(slot);
    if (bits == null) {
      if (!present) {
        return false;
      }
      bits = sparseBits(slot);
    }
    long word = bits[index];
    bits[index] = present ? word | 1L << row : word & ~(1L << row);
    boolean flipped = bits[index] != word;
    if (isWatched && flipped) {
      markFlipped(slot);
    }
    return flipped;
  }

  /** Sets or clears a sparse tag on every row. */
  public void setSparse(int slot, boolean present) {
    for (int word = 0; word << 6 < size; word++) {
      int rows = size - (word << 6);
      setSparseWord(slot, word, !present ? 0 : rows >= Long.SIZE ? -1L : (1L << rows) - 1);
    }
  }

  private void setSparseWord(int slot, int word, long bits) {
    if (sparseWord(slot, word) != bits) {
      sparseBits(slot)[word] = bits;
      markFlipped(slot);
    }
  }

  private void markFlipped(int slot) {
    markChanged(types.sparse().get(slot).watchers);
  }

  void copySparse(int row, ChunkStore target, int targetRow) {
    if (hasBits || target.hasBits) {
      copyEachSparse(row, target, targetRow);
    }
  }

  private void copyEachSparse(int row, ChunkStore target, int targetRow) {
    for (int slot = types.sparse().size() - 1; slot >= 0; slot--) {
      target.setSparse(slot, targetRow, (sparseWord(slot, row >>> 6) & 1L << row) != 0);
    }
  }

  /** Lengthens the handles and the sparse bits. The columns are left to the caller. */
  void growTo(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    for (StoredType tag : types.sparse()) {
      long[] bits = tag.bitsOrNull(id);
      if (bits != null) {
        tag.registerBits(id, Arrays.copyOf(bits, wordCount()));
      }
    }
  }

  /** Drops the rows from {@code newSize} on. */
  void truncate(int newSize) {
    if (hasBits || archetype.hasReferences) {
      clearFrom(newSize);
    }
    if (isWatched) {
      markChanged(types.summarizers);
    }
    size = newSize;
  }

  private void clearFrom(int newSize) {
    for (int index : archetype.columnsWithReferences) {
      archetype.fragments[index].clearReferences(columns[index], newSize, size);
    }
    if (hasBits) {
      clearSparseFrom(newSize);
    }
  }

  /** Lets go of all that it holds, because a loop that has not run since may still point here. */
  void discard(Archetype none) {
    archetype = none;
    entities = NO_ENTITIES;
    columns = NO_COLUMNS;
    chunkValues = NO_VALUES;
    for (StoredType tag : types.sparse()) {
      if (tag.bitsOrNull(id) != null) {
        tag.registerBits(id, null);
      }
    }
    hasBits = false;
    nextSpare = null;
  }

  private void clearSparseFrom(int row) {
    for (int slot = types.sparse().size() - 1; slot >= 0; slot--) {
      long[] bits = bitsOrNull(slot);
      int first = row >>> 6;
      if (bits != null && first < bits.length) {
        bits[first] &= (1L << row) - 1;
        Arrays.fill(
            bits, first + 1, Math.min(bits.length, Math.max(first, (size - 1) >>> 6) + 1), 0);
      }
    }
  }

  private long @Nullable [] bitsOrNull(int slot) {
    return hasBits ? types.sparse().get(slot).bitsOrNull(id) : null;
  }

  private long[] sparseBits(int slot) {
    hasBits = true;
    long[] bits = bitsOrNull(slot);
    if (bits == null) {
      bits = new long[wordCount()];
      types.sparse().get(slot).registerBits(id, bits);
    }
    return bits;
  }

  private int wordCount() {
    return (entities.length + Long.SIZE - 1) / Long.SIZE;
  }
}
