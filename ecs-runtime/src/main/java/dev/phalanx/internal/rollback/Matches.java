package dev.phalanx.internal.rollback;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import java.util.function.Consumer;

/** The entities that matched a filter at one moment. */
final class Matches {
  final LongList entities = new LongList();

  private final Storage storage;
  private final QueryFilter filter;
  private final HandleSet set = new HandleSet();

  Matches(Storage storage, QueryFilter filter) {
    this.storage = storage;
    this.filter = filter;
  }

  static void forEachChunk(Storage storage, QueryFilter filter, Consumer<StoredChunk> action) {
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      for (int i = filter.test(at) ? 0 : at.chunkCount; i < at.chunkCount; i++) {
        action.accept(at.chunks[i]);
      }
    }
  }

  static void list(QueryFilter filter, StoredChunk chunk, LongList entities) {
    for (int row = filter.next(chunk, 0); row < chunk.size; row = filter.next(chunk, row + 1)) {
      entities.add(chunk.entities[row]);
    }
  }

  void capture() {
    entities.clear();
    forEachChunk(storage, filter, chunk -> list(filter, chunk, entities));
    set.resetTo(entities);
  }

  boolean contains(long entity) {
    return set.contains(entity);
  }
}
