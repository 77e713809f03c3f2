package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.query.Queries;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.type.Types;

/**
 * All of one world's entities. Nothing here is locked: the structure is frozen while processors
 * run.
 */
public final class Storage {
  public final Types types;
  public final EntityTable entities = new EntityTable();
  public final ParentLinks hierarchy = new ParentLinks(entities);
  public final Guard guard = new Guard();
  public final Archetypes archetypes;
  public final ChunkAllocator chunks;
  public final Queries queries;

  public Storage(Types types) {
    this.types = types;
    archetypes = new Archetypes(types);
    chunks = new ChunkAllocator(types, archetypes);
    queries = new Queries(types, entities, archetypes, chunks, guard);
  }

  /** Forgets empty archetypes if there are many. The caller must not be holding one. */
  public void sweepIfCrowded() {
    if (archetypes.isCrowded()) {
      sweep();
    }
  }

  /** Shrinks the entity table after a spike. It decides later handles, so it runs at every step. */
  public boolean trimEntities() {
    boolean trimmed = entities.trim();
    if (trimmed) {
      hierarchy.trim();
    }
    return trimmed;
  }

  /** Lets go of memory that was only kept in case it was needed again. */
  public void releaseSpareMemory() {
    hierarchy.releaseSpareMemory();
    chunks.discardSpares();
    if (archetypes.isCrowded() || archetypes.holdsUnusedValues()) {
      sweep();
    }
  }

  private void sweep() {
    chunks.discardSpares();
    chunks.trimIds();
    archetypes.forgetEmpty();
    queries.releaseSpareMemory();
  }
}
