package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.RowMarker;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.SparseTable;
import dev.phalanx.spi.Table;

/** One user's way to a sparse fragment's values. */
public sealed class SparseHandle implements SparseTable {
  private final Storage storage;
  private final EntityTable entities;
  private final StoredType type;
  private final RowMarker marker;

  public SparseHandle(Storage storage, StoredType type, RowMarker marker) {
    this.storage = storage;
    this.type = type;
    this.marker = marker;
    entities = storage.entities;
  }

  @Override
  public FieldColumn column() {
    return type.sparseValues().column();
  }

  @Override
  public int rowOfLiving(long entity) {
    return type.sparseValues().rowOf(entity);
  }

  @Override
  public int rowAt(int place) {
    return place == Table.NOWHERE
        ? ABSENT
        : rowOfLiving(storage.chunks.at(place).entities[Table.row(place)]);
  }

  @Override
  public boolean has(long entity) {
    return rowOfLiving(entity) != ABSENT && entities.isAlive(entity);
  }

  @Override
  public int row(long entity) {
    int row = rowOfLiving(entity);
    if (row == ABSENT || !entities.isAlive(entity)) {
      throw entities.missing(entity, type.descriptor);
    }
    return row;
  }

  @Override
  public int rowToWrite(long entity) {
    int row = row(entity);
    if (marker.isWatched()) {
      marker.mark(entities.place(entity));
    }
    if (type.copyHolders.length != 0) {
      type.outdateCopies(entities.place(entity));
    }
    return row;
  }

  /** What {@link GuardedTable} is to a {@link TableHandle}. */
  public static final class Guarded extends SparseHandle {
    private final Guard guard;

    public Guarded(Storage storage, StoredType type, RowMarker marker) {
      super(storage, type, marker);
      guard = storage.guard;
    }

    @Override
    public boolean has(long entity) {
      guard.checkAccess(GuardedTable.CALL);
      return super.has(entity);
    }

    @Override
    public int row(long entity) {
      guard.checkAccess(GuardedTable.CALL);
      return super.row(entity);
    }
  }
}
