package dev.phalanx.internal.storage;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Rows;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** One user's way to one type's data. */
public sealed class TableHandle implements Table permits GuardedTable {
  private final StoredType type;
  private final EntityTable entities;
  private final Storage storage;
  private final int[] watchers;

  /** The watchers are the methods to tell about writes. */
  public TableHandle(Storage storage, StoredType type, int[] watchers) {
    this.storage = storage;
    this.entities = storage.entities;
    this.type = type;
    this.watchers = watchers;
  }

  @Override
  public boolean isIn(Rows chunk) {
    return ((ChunkStore) chunk).archetype.has(type);
  }

  @Override
  public Column column(Rows chunk) {
    return type.columnIn(open(chunk));
  }

  @Override
  public Object value(Rows chunk) {
    return open(chunk).value(type);
  }

  @Override
  public boolean has(long entity) {

    return type.columnOrNull(Table.chunk(entities.place(entity))) != null;
  }

  @Override
  public int place(long entity) {
    return entities.place(entity);
  }

  @Override
  public int placeToWrite(long entity) {
    int place = entities.place(entity);
    if (watchers.length != 0 && type.columnOrNull(Table.chunk(place)) != null) {
      storage.chunks.at(place).markChanged(watchers);
    }
    return place;
  }

  @Override
  public @Nullable Column[] columns() {
    return type.columns;
  }

  @Override
  public RuntimeException missing(long entity) {
    return entities.place(entity) == NOWHERE ? Misuse.dead(entity) : Misuse.lacks(entity, type);
  }

  private ChunkStore open(Rows rows) {
    ChunkStore chunk = (ChunkStore) rows;
    if (watchers.length != 0) {
      chunk.markChanged(watchers);
    }
    return chunk;
  }
}
