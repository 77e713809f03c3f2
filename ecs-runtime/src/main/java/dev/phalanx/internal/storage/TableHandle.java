package dev.phalanx.internal.storage;

import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.RowMarker;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** One user's way to one type's data. */
public sealed class TableHandle implements Table permits GuardedTable {
  private final StoredType type;
  private final ColumnSet<FieldColumn> columns;
  private final EntityTable entities;
  private final RowMarker marker;

  public TableHandle(Storage storage, StoredType type, RowMarker marker) {
    this.entities = storage.entities;
    this.type = type;
    columns = type.columns;
    this.marker = marker;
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
    marker.markAll(chunk);
    return chunk.value(type);
  }

  @Override
  public @Nullable Object contentOf(RawChunk chunk) {
    if (!isIn(chunk)) {
      return null;
    }
    return type.kind == Kind.FRAGMENT ? column(chunk) : value(chunk);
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
    if (marker.isWatched() && columns.orNull(Table.chunk(place)) != null) {
      marker.mark(place);
    }
    if (type.copyHolders.length != 0 && place != NOWHERE) {
      type.outdateCopies(place);
    }
    return place;
  }

  @Override
  public @Nullable FieldColumn[] columns() {
    return columns.byChunk();
  }

  @Override
  public RuntimeException missing(long entity) {
    return entities.missing(entity, type.descriptor);
  }
}
