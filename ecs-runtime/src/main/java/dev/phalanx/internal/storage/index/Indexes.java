package dev.phalanx.internal.storage.index;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.query.Queries;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One world's indexes. A <em>relation</em> is the index on a field with an {@code onGone}. */
public final class Indexes {
  public final FieldIndex[] relations;

  /**
   * Whether an indexed fragment has been written, or all were dropped, since this was last cleared.
   */
  public boolean areWritten = true;

  private final FieldIndex[] all;
  private final FieldIndex[][] byType;
  // Handles that were not alive when a relation was given them.
  private final LongList suspects = new LongList();

  public Indexes(Types types, EntityTable entities, ChunkAllocator chunks, Queries queries) {
    byType = new FieldIndex[types.count()][];
    for (StoredType type : types.all()) {
      List<Field> fields = type.descriptor.fields();
      byType[type.id] =
          IntStream.range(0, fields.size())
              .filter(field -> fields.get(field).hasIndex() && fields.get(field).form() == null)
              .mapToObj(
                  field ->
                      new FieldIndex(type, field, entities, queries.holdersOf(type), this::suspect))
              .toArray(FieldIndex[]::new);
      type.onIndexedWrite =
          placeOrIndex -> {
            int place = type.isSparse ? entities.placeAt(placeOrIndex) : placeOrIndex;
            update(type, chunks.at(place), Table.row(place), Table.row(place) + 1);
          };
    }
    all = Arrays.stream(byType).flatMap(Arrays::stream).toArray(FieldIndex[]::new);
    relations =
        Arrays.stream(all).filter(index -> index.onGone != OnGone.KEEP).toArray(FieldIndex[]::new);
  }

  public FieldIndex on(StoredType type, int field) {
    return Arrays.stream(byType[type.id])
        .filter(index -> index.field == field)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(type + " has no index on field " + field));
  }

  public List<FieldIndex> all() {
    return List.of(all);
  }

  /** Takes note of the values in some rows that have a fragment. It does not fail. */
  public void update(StoredType type, StoredChunk chunk, int from, int to) {
    // Tested first, so that threads which write do not fight over it.
    if (!areWritten) {
      areWritten = true;
    }
    for (FieldIndex index : byType[type.id]) {
      for (int row = from; row < to; row++) {
        index.update(chunk, row);
      }
    }
  }

  /** Forgets the value of an entity that loses a fragment. */
  public void remove(StoredType type, long entity) {
    for (FieldIndex index : byType[type.id]) {
      index.remove(entity);
    }
  }

  /** Returns whether a relation may name an entity that is not alive. */
  public boolean hasSuspects() {
    // Building one finds its suspects.
    for (FieldIndex relation : relations) {
      relation.sets();
    }
    return suspects.size() != 0;
  }

  /** Returns and forgets those handles, in an order that does not depend on threads. */
  public long[] takeSuspects() {
    long[] handles = suspects.toArray();
    Arrays.sort(handles);
    suspects.truncate(0, Table.MAX_ROWS);
    return handles;
  }

  /** Has every index built afresh when it is next asked. */
  public void drop() {
    for (FieldIndex index : all) {
      index.drop();
    }
    suspects.clear();
    areWritten = true;
  }

  public void releaseSpareMemory() {
    for (FieldIndex index : all) {
      index.releaseSpareMemory();
    }
  }

  private synchronized void suspect(long handle) {
    suspects.add(handle);
  }
}
