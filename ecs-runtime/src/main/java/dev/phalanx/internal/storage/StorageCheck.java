package dev.phalanx.internal.storage;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.index.FieldIndex;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/** A slow check of everything that the storage classes promise, for tests. */
public final class StorageCheck {
  private final Storage storage;
  private final EntityTable entities;

  private StorageCheck(Storage storage) {
    this.storage = storage;
    this.entities = storage.entities;
  }

  /**
   * Throws an {@link AssertionError} that names the first broken invariant. No handle may be
   * reserved.
   */
  public static void verify(Storage storage) {
    StorageCheck check = new StorageCheck(storage);
    check.archetypes();
    check.freeList();
    check.hierarchy();
    check.keptByEntity();
  }

  private void archetypes() {
    int rows = 0;
    int count = 0;
    long activation = 0;
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      require(at.activation() > activation && at.chunkCount > 0, "activation order", at);
      require(storage.archetypes.find(at.signature) == at, "one archetype per signature", at);
      activation = at.activation();
      count++;
      for (int i = 0; i < at.chunkCount; i++) {
        StoredChunk chunk = at.chunks[i];
        require(chunk.archetype == at && chunk.size > 0, "chunks belong and have rows", at);
        require(i == at.chunkCount - 1 || chunk.size == Table.MAX_ROWS, "dense chunks", at);
        require(chunk.position(0) == i * Table.MAX_ROWS, "positions", at);
        chunk(chunk);
        rows += chunk.size;
      }
    }
    require(count == storage.archetypes.activeCount(), "count of archetypes", count);
    require(rows == entities.alive(), "count of entities", rows);
  }

  private void chunk(StoredChunk chunk) {
    Archetype archetype = chunk.archetype;
    require(storage.chunks.at(chunk.place(0)) == chunk, "chunk ids", archetype);
    for (int row = 0; row < chunk.size; row++) {
      require(entities.place(chunk.entities[row]) == chunk.place(row), "places", archetype);
    }
    for (ColumnSet<?> set : storage.types.columnSets()) {
      int index = Arrays.asList(archetype.columnSets).indexOf(set);
      require(
          set.orNull(chunk.id) == (index < 0 ? null : chunk.columns[index]),
          "columns by chunk id",
          archetype);
    }
    for (StoredType type : archetype.fragments) {
      for (int field = 0; field < type.descriptor.fields().size(); field++) {
        require(
            !(chunk.column(type).array(field) instanceof Object[] references)
                || Arrays.stream(references, chunk.size, references.length)
                    .allMatch(Objects::isNull),
            "no references past the last row",
            type);
      }
    }
    for (StoredType type : storage.types.sparse()) {
      for (int row = 0; row < chunk.entities.length; row++) {
        boolean has = chunk.has(row, type);
        require(!has || row < chunk.size, "no sparse bits past the last row", type);
        require(
            !has || (chunk.sparseBits().summary(type.slot) & 1L << (row >>> 6)) != 0,
            "summaries",
            type);
        require(
            !has || type.isTag() || chunk.valueRow(row, type) >= 0, "a value for each bit", type);
      }
    }
  }

  private void keptByEntity() {
    for (StoredType type : storage.types.sparse()) {
      int holders = storage.queries.holdersOf(type).count();
      require(type.isTag() || type.sparseValues().size() == holders, "a bit for each value", type);
    }
    for (FieldIndex index : storage.indexes.all()) {
      require(index.isCurrent(), "indexes agree with the columns", index.type);
    }
  }

  private void freeList() {
    BitSet free = new BitSet();
    LongList handles = new LongList();
    entities.listFree(handles);
    Arrays.stream(handles.toArray()).forEach(handle -> free.set(EntityTable.index(handle)));
    require(
        free.cardinality() == handles.size() && free.length() <= entities.used(),
        "distinct free slots",
        free);
    int alive = 0;
    for (int index = 0; index < entities.used(); index++) {
      boolean isAlive = entities.placeAt(index) != Table.NOWHERE;
      require(
          free.get(index) == (!isAlive && !entities.isRetired(index)),
          "dead slots are free",
          index);
      alive += isAlive ? 1 : 0;
    }
    require(alive == entities.alive(), "count of living slots", alive);
  }

  private void hierarchy() {
    ParentLinks hierarchy = storage.hierarchy;
    hierarchy.settleDepths();
    int parented = 0;
    int listed = 0;
    for (int index = 0; index < entities.used(); index++) {
      int parent = hierarchy.parentOf(index);
      require(
          !hierarchy.isLinked(index) || entities.placeAt(index) != Table.NOWHERE,
          "only the living are linked",
          index);
      require(
          hierarchy.depthOf(index)
              == (parent == ParentLinks.NONE ? 0 : hierarchy.depthOf(parent) + 1),
          "depths",
          index);
      parented += parent == ParentLinks.NONE ? 0 : 1;
      for (int child = hierarchy.firstChildOf(index);
          child != ParentLinks.NONE;
          child = hierarchy.nextSiblingOf(child)) {
        require(hierarchy.parentOf(child) == index, "children know their parent", child);
        listed++;
      }
    }
    require(parented == listed && listed == hierarchy.linkCount(), "count of links", listed);
  }

  private static void require(boolean holds, String invariant, Object where) {
    if (!holds) {
      throw new AssertionError("Broken invariant (" + invariant + ") at " + where);
    }
  }
}
