package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A data type as one world knows it. */
public final class StoredType {
  public final int id;
  public final DataType descriptor;
  public final Class<?> javaType;
  public final Kind kind;

  /** Its number among the sparse tags, or among the shared fragments. */
  public final int slot;

  /** The methods whose {@code changed} names it, as indexes into {@link ChunkStore#changed}. */
  public int[] watchers = {};

  public boolean observedOnAdd;
  public boolean observedOnRemove;

  /** What a shared fragment's class stands for as a part; made on first use. */
  public @Nullable Object defaultShared;

  final int fieldCount;
  final int[] objectFields;

  // By chunk id, so that a lookup goes from the entity table straight to the column.
  @Nullable Column[] columns;

  // A sparse tag's bits, likewise. It covers every chunk id, and bits cover their chunk's capacity.
  private long[] @Nullable [] bits = {};

  // Full-size columns that relinked chunks have let go of, for the next that need one.
  final ArrayDeque<Column> spareColumns = new ArrayDeque<>(0);

  // By field; null where it has no codec.
  private final List<@Nullable UnaryOperator<Object>> codecCopiers = new ArrayList<>();

  private final boolean hasNestedRecords;
  private final boolean isMutableFragment;

  StoredType(int id, DataType descriptor, int slot, Types.Copiers copiers) {
    this.id = id;
    this.descriptor = descriptor;
    this.javaType = descriptor.javaType();
    this.kind = descriptor.kind();
    this.slot = slot;
    columns = descriptor.newColumnTable();
    List<Field> fields = descriptor.fields();
    fieldCount = fields.size();
    objectFields = IntStream.range(0, fieldCount).filter(i -> fields.get(i).isObject()).toArray();
    fields.forEach(field -> codecCopiers.add(copiers.find(descriptor, field)));
    hasNestedRecords =
        kind == Kind.FRAGMENT && fields.stream().anyMatch(f -> f.name().contains("."));
    isMutableFragment = kind == Kind.FRAGMENT && !descriptor.isRecord();
  }

  public boolean isShared() {
    return kind == Kind.CONSTANT_SHARED || kind == Kind.MUTABLE_SHARED;
  }

  public boolean isTag() {
    return kind == Kind.TAG || kind == Kind.SPARSE_TAG;
  }

  /** Returns the column of the chunk with this id, or null if it has none. */
  public @Nullable Column columnOrNull(int chunkId) {
    @Nullable Column[] all = columns;
    return chunkId >= 0 && chunkId < all.length ? all[chunkId] : null;
  }

  /** Returns a sparse tag's bits in the chunk with this id, or null if it has none. */
  public long @Nullable [] bitsOrNull(int chunkId) {
    return bits[chunkId];
  }

  public Column columnIn(ChunkStore chunk) {
    return requireNonNull(columns[chunk.id]);
  }

  public boolean hasReferences() {
    return objectFields.length != 0;
  }

  /** Whether its default comes from user code, which may throw. */
  public boolean hasInitialisers() {
    return isMutableFragment;
  }

  /** Whether {@link #checkValue} passes every value. */
  public boolean takesAnyValue() {
    return !hasNestedRecords && kind != Kind.CHUNK;
  }

  /** Throws unless a value of this type can be given to an entity. */
  public void checkValue(Object value) {
    if (hasNestedRecords) {
      descriptor.check(value);
    } else if (kind == Kind.CHUNK) {
      throw Misuse.chunkValue(this);
    }
  }

  /** Throws unless this world can give each entity its own copy. */
  void checkCanCopy(Prototype prototype) {
    for (int field : objectFields) {
      if (codecCopiers.get(field) == null) {
        prototype.checkNeedsNoCodec(field);
      }
    }
  }

  /** Returns a value that is safe to keep until later. */
  public Object detach(Object value) {
    return isMutableFragment ? descriptor.copy(value) : value;
  }

  /** Writes a part of this type to a row: a value, a prototype, or the default for a class. */
  public void store(Column column, int row, @Nullable Object part) {
    if (part == null || part instanceof Class) {
      column.reset(row, row + 1);
    } else if (part instanceof Prototype) {
      fill(column, row, row + 1, part);
    } else {
      column.write(row, part);
    }
  }

  /** Like {@link #store}, for a run of at least one row. */
  public void fill(Column column, int from, int to, Object part) {
    if (part instanceof Class) {
      column.reset(from, to);
      return;
    }
    if (part instanceof Prototype prototype) {
      if (prototype.runsInitialisers()) {
        column.reset(from, to);
      }
      for (int field = 0; field < fieldCount; field++) {
        prototype.write(field, column.array(field), from, to, codecCopiers.get(field));
      }
      return;
    }
    column.write(from, part);
    for (int done = 1; done < to - from; done *= 2) {
      copyRun(column, from, column, from + done, Math.min(done, to - from - done));
    }
  }

  /** Returns a new column of rows with a part, so that user code can throw before any is in use. */
  public Column stage(Object part, int rows) {
    Column staged = descriptor.newColumn(rows);
    fill(staged, 0, rows, part);
    return staged;
  }

  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  public void copyRun(Column source, int sourceRow, Column target, int targetRow, int count) {
    for (int field = 0; field < fieldCount; field++) {
      System.arraycopy(source.array(field), sourceRow, target.array(field), targetRow, count);
    }
  }

  public void clearReferences(Column column, int from, int to) {
    for (int field : objectFields) {
      Arrays.fill((Object[]) column.array(field), from, to, null);
    }
  }

  void registerBits(int chunkId, long @Nullable [] words) {
    bits[chunkId] = words;
  }

  void coverChunkIds(int count) {
    bits = Arrays.copyOf(bits, count);
  }

  void register(int chunkId, @Nullable Column column) {
    if (chunkId >= columns.length) {
      columns = Arrays.copyOf(columns, chunkId + 1 + chunkId / 2);
    }
    columns[chunkId] = column;
  }

  @Override
  public String toString() {
    return descriptor.toString();
  }
}
