package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.index.Indexes;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.SparseValues;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.Watchers;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;

/**
 * Writes what rows hold, and keeps the change marks and indexes in step. It moves no row and tells
 * no observer.
 */
final class RowWriter {
  private final StoredType[] keptByEntity;
  private final Indexes indexes;
  private final Watchers watchers;
  private final EntityLists lists;

  RowWriter(Storage storage, EntityLists lists) {
    this.lists = lists;
    keptByEntity = storage.types.keptByEntity;
    indexes = storage.indexes;
    watchers = storage.watchers;
  }

  /** Copies values to a range that has a fragment which is not sparse. */
  void copy(
      Archetype archetype,
      int position,
      int count,
      StoredType type,
      FieldColumn values,
      int valueRow,
      int step) {
    for (int done = 0; done < count; ) {
      StoredChunk chunk = archetype.chunkAt(position + done);
      int row = Table.row(position + done);
      int rows = Math.min(count - done, Table.MAX_ROWS - row);
      FieldColumn column = type.columns.in(chunk.id);
      if (step == 0 || rows == 1) {
        values.copyRow(valueRow + done * step, column, row);
        StoredType.repeat(column, row, row + rows);
      } else {
        values.copyRows(valueRow + done, column, row, rows);
      }
      noteWritten(type, chunk, row, row + rows);
      done += rows;
    }
  }

  /** Gives a part to new rows, whose archetype has its type unless that is sparse. */
  void fill(StoredChunk chunk, int from, int to, StoredType type, Object part) {
    if (type.isSparseFragment()) {
      SparseValues values = type.sparseValues();
      for (int row = from; row < to; row++) {
        if (!chunk.has(row, type)) {
          values.makeRoomFor(chunk.entities[row]);
          values.add(chunk.entities[row]);
          chunk.sparseBits().set(type.slot, row);
        }
        int valueRow = chunk.valueRow(row, type);
        type.fill(values.column(), valueRow, valueRow + 1, part);
      }
    } else if (type.kind == Kind.FRAGMENT) {
      type.fill(type.columns.in(chunk.id), from, to, part);
    } else if (type.isSparse) {
      chunk.sparseBits().set(type.slot, from, to, true);
    }
    if (type.hasIndex) {
      indexes.update(type, chunk, from, to);
    }
  }

  /** Must follow a write to some rows' values. */
  void noteWritten(StoredType type, StoredChunk chunk, int from, int to) {
    for (int slot : type.watchers) {
      chunk.marks().set(slot, from, to, true);
    }
    type.outdateCopies(chunk.place(from));
    if (type.hasIndex) {
      indexes.update(type, chunk, from, to);
    }
  }

  /** Must follow when a range has gained a type or lost it. */
  void noteFlipped(StoredType type, Archetype archetype, int position, int count) {
    for (int at = position, rows; type.isPresenceWatched && at < position + count; at += rows) {
      rows = Math.min(position + count - at, Table.MAX_ROWS - Table.row(at));
      watchers.flipped(type, archetype.chunkAt(at), Table.row(at), Table.row(at) + rows);
    }
  }

  /** Must follow when a range has got another value of a shared fragment. */
  void noteRegrouped(StoredType type, Archetype archetype, int position, int count) {
    for (int slot : type.watchers) {
      Watchers.mark(slot, archetype, position, count);
    }
  }

  /** Lets go of what is kept by entity for a range that is about to be destroyed. */
  void forgetAll(Archetype archetype, int position, int count) {
    lists.noteDeath();
    for (int at = position, rows; keptByEntity.length != 0 && at < position + count; at += rows) {
      rows = Math.min(position + count - at, Table.MAX_ROWS - Table.row(at));
      forgetRows(archetype.chunkAt(at), Table.row(at), Table.row(at) + rows);
    }
  }

  private void forgetRows(StoredChunk chunk, int from, int to) {
    for (StoredType type : keptByEntity) {
      boolean mayHave = type.isSparse ? type.sparseValues().size() != 0 : chunk.archetype.has(type);
      for (int row = from; mayHave && row < to; row++) {
        if (chunk.has(row, type)) {
          forget(type, chunk.entities[row]);
        }
      }
    }
  }

  /** The same for one fragment that an entity loses. */
  void forget(StoredType type, long entity) {
    if (type.hasIndex) {
      indexes.remove(type, entity);
    }
    if (type.isSparse) {
      type.sparseValues().remove(entity);
    }
  }
}
