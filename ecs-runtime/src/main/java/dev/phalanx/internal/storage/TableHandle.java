package dev.phalanx.internal.storage;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Rows;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** One user's way to one type's data. */
public final class TableHandle implements Table {
  private final StoredType type;
  private final EntityTable entities;
  private final Storage storage;
  private final int[] watchers;
  private final @Nullable Guard guard;

  /**
   * @param watchers the methods to tell about writes
   * @param guard null for a processor's handle, whose access the compiler has checked
   */
  public TableHandle(Storage storage, StoredType type, int[] watchers, @Nullable Guard guard) {
    this.storage = storage;
    this.entities = storage.entities;
    this.type = type;
    this.watchers = watchers;
    this.guard = guard;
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
    checkAccess();
    return type.columnOrNull(entities.place(entity) >>> ROW_BITS) != null;
  }

  @Override
  public int place(long entity) {
    checkAccess();
    int place = entities.place(entity);
    if (type.columnOrNull(place >>> ROW_BITS) == null) {
      throw place == NOWHERE ? Misuse.dead(entity) : Misuse.lacks(entity, type);
    }
    return place;
  }

  @Override
  public int placeToWrite(long entity) {
    int place = place(entity);
    if (watchers.length != 0) {
      storage.chunks.at(place).markChanged(watchers);
    }
    return place;
  }

  @Override
  public int parentPlace(long entity) {
    int parent = storage.family.parentOf(EntityTable.index(entity));
    int place = parent == Family.NONE ? NOWHERE : entities.placeAt(parent);
    return type.columnOrNull(place >>> ROW_BITS) == null ? NOWHERE : place;
  }

  @Override
  public Column columnAt(int place) {
    return requireNonNull(type.columns[place >>> ROW_BITS]);
  }

  private ChunkStore open(Rows rows) {
    ChunkStore chunk = (ChunkStore) rows;
    if (watchers.length != 0) {
      chunk.markChanged(watchers);
    }
    return chunk;
  }

  private void checkAccess() {
    if (guard != null) {
      guard.checkAccess("A lookup from of(world)");
    }
  }
}
