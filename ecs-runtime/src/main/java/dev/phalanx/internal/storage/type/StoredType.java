package dev.phalanx.internal.storage.type;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.IndexedColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A data type as one world knows it. */
public final class StoredType {
  public final int id;
  public final DataType descriptor;
  public final Class<?> javaType;
  public final Kind kind;

  /** Whether each row says for itself if it has the type, which is then no part of an archetype. */
  public final boolean isSparse;

  /** Only a fragment that is not sparse has any. */
  public final ColumnSet<FieldColumn> columns;

  /** Its number among the sparse types, or among the shared fragments. */
  public final int slot;

  /** A list of just this type. */
  public final List<StoredType> alone = List.of(this);

  public final boolean hasIndex;

  /**
   * Is told of an accessor's write to an indexed field: the place, or if sparse the entity's index.
   */
  public IntConsumer onIndexedWrite = unused -> {};

  /**
   * Those who keep a copy of some values. Each is told a place of every archetype that is written.
   */
  public IntConsumer[] copyHolders = {};

  /** The slots of the change marks that a write to it sets. */
  public int[] watchers = {};

  /** Whether a watcher must hear of an entity that gains or loses it. */
  public boolean isPresenceWatched;

  /** Whether an observer may have to run when an entity gains it. */
  public boolean observedOnAdd;

  /** Whether an observer may have to run when an entity loses it. */
  public boolean observedOnRemove;

  /** Grows whenever an entity gains or loses a sparse type, other than by a spawn or destroy. */
  public long version;

  /** What a shared fragment's class stands for as a part; made on first use. */
  public @Nullable Object defaultShared;

  private @Nullable SparseValues sparseValues;
  private final int fieldCount;
  private final int[] objectFields;

  // One row, where a value waits between being made and reaching its entity.
  private final @Nullable FieldColumn staged;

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
    isSparse = descriptor.isSparse();
    List<Field> fields = descriptor.fields();
    fieldCount = fields.size();
    hasIndex = fields.stream().anyMatch(Field::hasIndex);
    objectFields = IntStream.range(0, fieldCount).filter(i -> fields.get(i).isObject()).toArray();
    columns =
        new ColumnSet<>(
            descriptor::newColumn, descriptor.newColumnTable(), objectFields.length != 0) {
          @Override
          void assign(Column column, int chunkId) {
            if (column instanceof IndexedColumn indexed) {
              indexed.setListener(row -> onIndexedWrite.accept(chunkId << Table.ROW_BITS | row));
            }
          }
        };
    staged = kind == Kind.FRAGMENT ? descriptor.newColumn(1) : null;
    fields.forEach(field -> codecCopiers.add(copiers.find(descriptor, field)));
    hasNestedRecords =
        kind == Kind.FRAGMENT && fields.stream().anyMatch(f -> f.name().contains("."));
    isMutableFragment = kind == Kind.FRAGMENT && !descriptor.isRecord();
    sparseValues = isSparseFragment() ? new SparseValues(this, 0) : null;
  }

  public boolean isSparseFragment() {
    return isSparse && kind == Kind.FRAGMENT;
  }

  /** Only a sparse fragment has them. They are replaced between ticks. */
  public SparseValues sparseValues() {
    return requireNonNull(sparseValues);
  }

  public void setSparseValues(SparseValues values) {
    sparseValues = values;
  }

  /** Tells the {@link #copyHolders} that values may change in the archetype of a place. */
  public void outdateCopies(int place) {
    for (IntConsumer holder : copyHolders) {
      holder.accept(place);
    }
  }

  public boolean isShared() {
    return kind == Kind.CONSTANT_SHARED || kind == Kind.MUTABLE_SHARED;
  }

  public boolean isTag() {
    return kind == Kind.TAG || kind == Kind.SPARSE_TAG;
  }

  /** Whether its default comes from user code, which may throw. */
  public boolean hasInitialisers() {
    return isMutableFragment;
  }

  /**
   * Whether a part replaces a value that is there. A class gives its default only where it is new.
   */
  public static boolean isValue(@Nullable Object part) {
    return part != null && !(part instanceof Class);
  }

  /** Whether entities that are given this part each need a value of their own made. */
  public boolean differsByRow(@Nullable Object part) {
    return part instanceof Prototype || (isMutableFragment && !isValue(part));
  }

  /** Throws unless a value of this type can be given to an entity. */
  public void checkValue(Object value) {
    if (hasNestedRecords) {
      descriptor.check(value);
    } else if (kind == Kind.CHUNK) {
      throw Misuse.chunkValue(descriptor);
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
    return isMutableFragment || hasNestedRecords ? descriptor.copy(value) : value;
  }

  /**
   * Writes a part to at least one row: a value, a prototype, the first row of a column, or the
   * default for a class or null.
   */
  public void fill(FieldColumn column, int from, int to, @Nullable Object part) {
    if (part == null || part instanceof Class) {
      column.reset(from, to);
    } else if (part instanceof Prototype prototype) {
      if (prototype.runsInitialisers()) {
        column.reset(from, to);
      }
      for (int field = 0; field < fieldCount; field++) {
        prototype.write(field, column.array(field), from, to, codecCopiers.get(field));
      }
    } else if (part instanceof FieldColumn stored) {
      stored.copyRow(0, column, from);
      repeat(column, from, to);
    } else {
      column.write(from, part);
      repeat(column, from, to);
    }
  }

  /** Copies a row to those that follow it, up to {@code to}. */
  public static void repeat(Column column, int from, int to) {
    for (int done = 1; done < to - from; done *= 2) {
      column.copyRows(from, column, from + done, Math.min(done, to - from - done));
    }
  }

  /**
   * Returns rows with a part, so that user code has run and may throw before any entity is touched.
   * {@link #unstage} must follow.
   */
  public FieldColumn stage(@Nullable Object part, int rows) {
    FieldColumn column = rows == 1 ? staged() : descriptor.newColumn(rows);
    fill(column, 0, rows, part);
    return column;
  }

  /** Returns the single row that was last staged. */
  public FieldColumn staged() {
    return requireNonNull(staged);
  }

  public void unstage() {
    if (staged != null && columns.needsClearing) {
      staged.clear(0, 1);
    }
  }

  @Override
  public String toString() {
    return descriptor.toString();
  }
}
