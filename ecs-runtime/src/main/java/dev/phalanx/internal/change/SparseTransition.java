package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link Transition} for sparse types, whose rows stay where they are. A caller that
 * has the handle comes here directly, which spares reading it from the row.
 */
public final class SparseTransition {
  private final ColumnSet<RowBits> bits;
  private final ChunkAllocator chunks;
  private final RowWriter writer;
  private final Observers observers;

  SparseTransition(Storage storage, RowWriter writer, Observers observers) {
    this.writer = writer;
    this.observers = observers;
    bits = storage.types.sparseBits;
    chunks = storage.chunks;
  }

  public boolean has(int place, StoredType type) {
    return bits.in(Table.chunk(place)).has(type.slot, Table.row(place));
  }

  /** Adds a value, a prototype or a class to the entity at a place. */
  public void add(long entity, int place, StoredType type, @Nullable Object part) {
    if (!has(place, type)) {
      if (type.kind == Kind.FRAGMENT) {
        type.sparseValues().prepare(entity, part);
      }
      gain(entity, place, type);
    } else if (type.kind == Kind.FRAGMENT && StoredType.isValue(part)) {
      overwrite(entity, place, type, part);
    }
  }

  public void remove(long entity, int place, StoredType type) {
    if (!has(place, type)) {
      return;
    }
    if (type.observedOnRemove) {
      tellBefore(place, type);
    }
    bits.in(Table.chunk(place)).unset(type.slot, Table.row(place));
    if (type.kind == Kind.FRAGMENT) {
      writer.forget(type, entity);
    }
    noteFlipped(place, type);
    if (type.observedOnRemove) {
      tellAfter(place, type);
    }
  }

  /** Adds or overwrites a fragment whose value is a row of a column. */
  void addValue(long entity, int place, StoredType type, FieldColumn values, int row) {
    if (has(place, type)) {
      write(entity, place, type, values, row);
    } else {
      type.sparseValues().prepare(entity, values, row);
      gain(entity, place, type);
    }
  }

  /** Adds a part to a range, or removes its type. */
  void change(int place, int count, StoredType type, boolean adds, @Nullable Object part) {
    boolean isBitsOnly =
        type.isTag()
            && !type.isPresenceWatched
            && !(adds ? type.observedOnAdd : type.observedOnRemove);
    Archetype archetype = chunks.at(place).archetype;
    int at = chunks.at(place).position(Table.row(place));
    for (int end = at + count, rows; at < end; at += rows) {
      int row = Table.row(at);
      rows = isBitsOnly ? Math.min(end - at, Table.MAX_ROWS - row) : 1;
      if (isBitsOnly) {
        archetype.chunkAt(at).sparseBits().set(type.slot, row, row + rows, adds);
        type.version++;
      } else if (adds) {
        add(archetype.entityAt(at), archetype.placeAt(at), type, part);
      } else {
        remove(archetype.entityAt(at), archetype.placeAt(at), type);
      }
    }
  }

  /**
   * Gives an entity a type that it lacks, with the value that is prepared, and tells no observer.
   */
  void gainUnobserved(long entity, int place, StoredType type) {
    bits.in(Table.chunk(place)).set(type.slot, Table.row(place));
    if (type.kind == Kind.FRAGMENT) {
      type.sparseValues().add(entity);
      if (type.isPresenceWatched || type.hasIndex) {
        writer.noteWritten(type, chunks.at(place), Table.row(place), Table.row(place) + 1);
      }
    }
    noteFlipped(place, type);
  }

  /** Copies a value over that of an entity that has the fragment. */
  void write(long entity, int place, StoredType type, FieldColumn values, int row) {
    values.copyRow(row, type.sparseValues().column(), type.sparseValues().rowOf(entity));
    writer.noteWritten(type, chunks.at(place), Table.row(place), Table.row(place) + 1);
  }

  private void gain(long entity, int place, StoredType type) {
    if (type.observedOnAdd) {
      tellBefore(place, type);
    }
    gainUnobserved(entity, place, type);
    if (type.observedOnAdd) {
      tellAfter(place, type);
    }
  }

  private void overwrite(long entity, int place, StoredType type, @Nullable Object part) {
    try {
      write(entity, place, type, type.stage(part, 1), 0);
    } finally {
      type.unstage();
    }
  }

  private void noteFlipped(int place, StoredType type) {
    type.version++;
    if (type.isPresenceWatched) {
      writer.noteFlipped(
          type, chunks.at(place).archetype, chunks.at(place).position(Table.row(place)), 1);
    }
  }

  private void tellBefore(int place, StoredType type) {
    observers.changing(chunks.at(place), Table.row(place), chunks.at(place).archetype, type.alone);
  }

  private void tellAfter(int place, StoredType type) {
    observers.changed(chunks.at(place), Table.row(place), chunks.at(place).archetype, type.alone);
  }
}
