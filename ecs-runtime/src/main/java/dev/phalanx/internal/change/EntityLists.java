package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Drops the dead from the {@code @EntityId long[]} fields that have an {@code onGone}. An array can
 * change in place, which no index could follow, so this looks through them all: once for a whole
 * call or flush, and only if something has died or been written.
 */
final class EntityLists {
  private record Holders(StoredType type, int field, QueryState query) {}

  private final Storage storage;
  private final List<Holders> lists = new ArrayList<>();
  private boolean hasDeaths;

  EntityLists(Storage storage) {
    this.storage = storage;
    for (StoredType type : storage.types.all()) {
      List<Field> fields = type.descriptor.fields();
      for (int field = 0; field < fields.size(); field++) {
        if (fields.get(field).form() != null && fields.get(field).onGone() != OnGone.KEEP) {
          lists.add(new Holders(type, field, storage.queries.holdersOf(type)));
        }
      }
    }
  }

  void noteDeath() {
    hasDeaths = !lists.isEmpty();
  }

  boolean hasDeaths() {
    return hasDeaths;
  }

  /** No handle may be reserved, as it would count as dead. */
  void dropDead(RowWriter writer) {
    if (lists.isEmpty() || !(hasDeaths || storage.indexes.areWritten)) {
      return;
    }
    for (int i = 0; i < lists.size(); i++) {
      QueryState query = lists.get(i).query();
      for (int chunk = 0, count = query.cache.refresh(); chunk < count; chunk++) {
        dropDead(lists.get(i), query.cache.chunks()[chunk], writer);
      }
    }
    hasDeaths = false;
    storage.indexes.areWritten = false;
  }

  private void dropDead(Holders holders, StoredChunk chunk, RowWriter writer) {
    StoredType type = holders.type();
    QueryState query = holders.query();
    long[][] arrays = (long[][]) chunk.column(type).array(holders.field());
    for (int row = query.nextMatch(chunk, 0);
        row < chunk.size;
        row = query.nextMatch(chunk, row + 1)) {
      int at = chunk.valueRow(row, type);
      if (arrays[at] != null && namesDead(arrays[at])) {
        arrays[at] = Arrays.stream(arrays[at]).filter(handle -> !isDead(handle)).toArray();
        writer.noteWritten(type, chunk, row, row + 1);
      }
    }
  }

  private boolean namesDead(long[] handles) {
    for (long handle : handles) {
      if (isDead(handle)) {
        return true;
      }
    }
    return false;
  }

  private boolean isDead(long handle) {
    return handle != Entities.NONE && !storage.entities.isAlive(handle);
  }
}
