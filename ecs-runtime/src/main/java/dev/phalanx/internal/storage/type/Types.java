package dev.phalanx.internal.storage.type;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The data types of one world's schema, numbered in name order. */
public final class Types {
  /** Which rows have each sparse type. */
  public final ColumnSet<RowBits> sparseBits;

  /** Which rows each watcher has yet to see. */
  public final ColumnSet<RowBits> marks;

  /**
   * The types that have something to forget when an entity is destroyed: values or index entries.
   */
  public final StoredType[] keptByEntity;

  /** Whether an observer may have to hear of any spawn, since its filter asks for no type. */
  public boolean observesEverySpawn;

  public boolean observesEveryDestroy;

  private final String schemaName;
  private final StoredType[] byId;
  // Open addressing by identity hash, at most a quarter full: every direct call starts here.
  private final @Nullable StoredType[] byClass;
  private final List<StoredType> sparse = new ArrayList<>();
  private final List<StoredType> shared = new ArrayList<>();
  private final List<ColumnSet<?>> columnSets = new ArrayList<>();
  private final List<Class<?>> disabling = new ArrayList<>();
  private int markSlots;

  /** Gives what copies a field's values through its codec, or null if it has none. */
  public interface Copiers {
    @Nullable UnaryOperator<Object> find(DataType owner, Field field);
  }

  public Types(String schemaName, List<DataType> descriptors, Copiers copiers) {
    this.schemaName = schemaName;
    byId = new StoredType[descriptors.size()];
    byClass = new StoredType[Integer.highestOneBit(byId.length + 1) * 8];
    for (int id = 0; id < byId.length; id++) {
      DataType descriptor = descriptors.get(id);
      boolean isSparse = descriptor.isSparse();
      StoredType type =
          new StoredType(id, descriptor, isSparse ? sparse.size() : shared.size(), copiers);
      if (isSparse) {
        sparse.add(type);
      } else if (type.isShared()) {
        shared.add(type);
      }
      if (descriptor.disables()) {
        disabling.add(type.javaType);
      }
      byId[id] = type;
      byClass[probe(type.javaType)] = type;
      columnSets.add(type.columns);
    }
    sparseBits = new ColumnSet<>(rows -> new RowBits(sparse.size(), rows), new RowBits[0], true);
    marks = new ColumnSet<>(rows -> new RowBits(markSlots, rows), new RowBits[0], true);
    columnSets.addAll(List.of(sparseBits, marks));
    keptByEntity =
        Arrays.stream(byId)
            .filter(type -> type.hasIndex || type.isSparseFragment())
            .toArray(StoredType[]::new);
  }

  public StoredType get(int id) {
    return byId[id];
  }

  public int count() {
    return byId.length;
  }

  public List<StoredType> all() {
    return List.of(byId);
  }

  public List<StoredType> sparse() {
    return sparse;
  }

  public List<StoredType> shared() {
    return shared;
  }

  public List<ColumnSet<?>> columnSets() {
    return columnSets;
  }

  /** Returns the columns that every chunk has, whatever its fragments. */
  public Stream<ColumnSet<?>> commonColumns() {
    return Stream.concat(
        sparse.isEmpty() ? Stream.empty() : Stream.of(sparseBits),
        markSlots == 0 ? Stream.empty() : Stream.of(marks));
  }

  /** Returns a type that entities can have, or throws. */
  public StoredType of(Class<?> javaType) {
    StoredType type = declared(javaType);
    if (type.kind == Kind.SIGNAL) {
      throw Misuse.signalAsPart(type.descriptor);
    }
    return type;
  }

  /** Returns a filter's {@code none}, with the disabling tags that it does not name. */
  public List<Class<?>> excludedBy(Filter filter) {
    List<Class<?>> excluded = new ArrayList<>(disabling);
    Stream.of(filter.required(), filter.anyOf(), filter.excluded()).forEach(excluded::removeAll);
    excluded.addAll(filter.excluded());
    return excluded;
  }

  public StoredType[] ofAll(List<Class<?>> javaTypes) {
    return javaTypes.stream().map(this::of).toArray(StoredType[]::new);
  }

  /** Returns the type of a class or a value, having checked that an entity can be given it. */
  public StoredType ofPart(Object part) {
    if (part instanceof Class<?> javaType) {
      return of(javaType);
    }
    if (part instanceof Prototype prototype) {
      StoredType type = of(prototype.javaType());
      type.checkCanCopy(prototype);
      return type;
    }
    StoredType type = of(requireNonNull(part, Misuse.NULL_PART).getClass());
    type.checkValue(part);
    return type;
  }

  /** Returns the type of a value that {@code set} can write, or throws. */
  public StoredType ofValue(Object value) {
    StoredType type = ofPart(value);
    if (value instanceof Class || type.isTag()) {
      throw Misuse.notAValue(type.descriptor, type.isTag());
    }
    return type;
  }

  public StoredType declared(Class<?> javaType) {
    StoredType type = find(javaType);
    if (type == null) {
      throw Misuse.undeclared(javaType, schemaName);
    }
    return type;
  }

  public StoredType signal(Class<?> javaType) {
    StoredType type = declared(javaType);
    if (type.kind != Kind.SIGNAL) {
      throw Misuse.notASignal(type.descriptor);
    }
    return type;
  }

  /** Returns a new slot of {@link #marks}. No archetype may exist yet. */
  public int newMarkSlot() {
    return markSlots++;
  }

  public void releaseSpareMemory() {
    for (StoredType type : keptByEntity) {
      if (type.isSparse) {
        type.setSparseValues(type.sparseValues().withoutSpareMemory());
      }
    }
  }

  private @Nullable StoredType find(Class<?> javaType) {
    StoredType first = byClass[System.identityHashCode(javaType) & (byClass.length - 1)];
    return first != null && first.javaType == javaType ? first : byClass[probe(javaType)];
  }

  /** Returns where a class is, or would go. */
  private int probe(Class<?> javaType) {
    for (int at = System.identityHashCode(javaType); ; at++) {
      StoredType type = byClass[at & (byClass.length - 1)];
      if (type == null || type.javaType == javaType) {
        return at & (byClass.length - 1);
      }
    }
  }

  public int signatureWords() {
    return byId.length / Long.SIZE + 1;
  }
}
