package dev.phalanx.internal.storage.type;

import dev.phalanx.internal.storage.entity.EntitySlots;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.IndexedColumn;
import org.jspecify.annotations.Nullable;

/**
 * A sparse fragment's values, in one column. They go by entity, so a row that moves leaves them
 * alone. An entity has one exactly if its row has the fragment's bit, and rows of the column that
 * are not in use hold no references.
 */
public final class SparseValues {
  private final StoredType type;
  private final EntitySlots slots = new EntitySlots();
  private FieldColumn column;
  private int capacity;

  /** Gets the memory for this many values. */
  public SparseValues(StoredType type, int capacity) {
    this.type = type;
    this.capacity = capacity;
    slots.reserve(capacity);
    column = newColumn(capacity);
  }

  public FieldColumn column() {
    return column;
  }

  public int size() {
    return slots.size();
  }

  /** Returns the row of a living entity's value, or {@link EntitySlots#NONE}. */
  public int rowOf(long entity) {
    return slots.slotOf(EntityTable.index(entity));
  }

  /** Gets the memory to {@link #add} an entity. */
  public void makeRoomFor(long entity) {
    slots.makeRoomFor(EntityTable.index(entity));
    if (slots.capacity() > capacity) {
      grow();
    }
  }

  /** Gets the memory, and writes a part to the row that the next {@link #add} takes. */
  public void prepare(long entity, @Nullable Object part) {
    makeRoomFor(entity);
    int row = slots.nextSlot();
    try {
      type.fill(column, row, row + 1, part);
    } catch (Throwable e) {
      column.clear(row, row + 1);
      throw e;
    }
  }

  /** The same with a value that is a row of a column. */
  public void prepare(long entity, FieldColumn values, int row) {
    makeRoomFor(entity);
    values.copyRow(row, column, slots.nextSlot());
  }

  /**
   * Returns the row for an entity that has none. Unless prepared, the caller writes all its fields.
   */
  public int add(long entity) {
    return slots.acquire(EntityTable.index(entity));
  }

  public void remove(long entity) {
    int row = slots.release(EntityTable.index(entity));
    if (type.columns.needsClearing) {
      column.clear(row, row + 1);
    }
  }

  /** Returns these values, in less memory if much of it has been idle. */
  SparseValues withoutSpareMemory() {
    if (!slots.isWasteful()) {
      return this;
    }
    SparseValues smaller = new SparseValues(type, size());
    for (int row = 0; row < capacity; row++) {
      int index = slots.ownerOf(row);
      if (index >= 0) {
        smaller.slots.makeRoomFor(index);
        column.copyRow(row, smaller.column, smaller.slots.acquire(index));
      }
    }
    return smaller;
  }

  private void grow() {
    FieldColumn larger = newColumn(slots.capacity());
    column.copyRows(0, larger, 0, capacity);
    column = larger;
    capacity = slots.capacity();
  }

  private FieldColumn newColumn(int rows) {
    FieldColumn made = type.descriptor.newColumn(rows);
    if (made instanceof IndexedColumn indexed) {
      indexed.setListener(
          row -> {
            if (slots.ownerOf(row) >= 0) {
              type.onIndexedWrite.accept(slots.ownerOf(row));
            }
          });
    }
    return made;
  }
}
