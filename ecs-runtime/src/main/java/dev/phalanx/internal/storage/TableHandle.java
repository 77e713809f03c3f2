package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** One user's way to one type's data. */
public sealed class TableHandle implements Table permits GuardedTable {
  private final StoredType type;
  private final ColumnSet<FieldColumn> columns;
  private final EntityTable entities;
  private final Storage storage;
  private final int[] watchers;

  /** The watchers are the slots of the change marks that its writes set. */
  public TableHandle(Storage storage, StoredType type, int[] watchers) {
    this.storage = storage;
    this.entities = storage.entities;
    this.type = type;
    columns = type.columns;
    this.watchers = watchers;
  }

  @Override
  public boolean isIn(RawChunk chunk) {
    return ((StoredChunk) chunk).archetype.has(type);
  }

  @Override
  public FieldColumn column(RawChunk chunk) {
    return columns.in(((StoredChunk) chunk).id);
  }

  @Override
  public Object value(RawChunk rows) {
    StoredChunk chunk = (StoredChunk) rows;
    chunk.mark(watchers, 0, chunk.size);
    return chunk.value(type);
  }

  @Override
  public boolean has(long entity) {
    return columns.orNull(Table.chunk(entities.place(entity))) != null;
  }

  @Override
  public int place(long entity) {
    return entities.place(entity);
  }

  @Override
  public int placeToWrite(long entity) {
    int place = entities.place(entity);
    if (watchers.length != 0 && columns.orNull(Table.chunk(place)) != null) {
      storage.chunks.at(place).mark(watchers, Table.row(place), Table.row(place) + 1);
    }
    return place;
  }

  @Override
  public @Nullable FieldColumn[] columns() {
    return columns.byChunk();
  }

  @Override
  public RuntimeException missing(long entity) {
    return Misuse.missing(entity, entities.isAlive(entity), type.descriptor);
  }
}
