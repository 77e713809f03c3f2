package dev.phalanx.internal.storage;

import dev.phalanx.spi.Filter;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * All of one world's entities. Nothing here is locked: the structure is frozen while processors
 * run.
 */
public final class Storage {
  public final Types types;
  public final EntityTable entities = new EntityTable();
  public final Family family = new Family(entities);
  public final Guard guard;
  public final Archetypes archetypes;
  public final Chunks chunks;
  public final RowMover mover;
  public final RowBatch batch;

  private final Map<Filter, Matches> directMatches = new HashMap<>();

  // Any thread may describe a query, and most of those are soon dropped.
  private final Set<ChunkList> lists =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  public Storage(Types types) {
    this.types = types;
    archetypes = new Archetypes(types);
    chunks = new Chunks(types, archetypes);
    mover = new RowMover(entities, chunks);
    batch = new RowBatch(entities, chunks);
    guard = new Guard(batch);
  }

  /** Returns a filter's entities, for the thread that has the world to itself. */
  public Matches matching(Filter filter) {
    return directMatches.computeIfAbsent(filter, key -> new Matches(this, key, guard));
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
      family.trim();
    }
    return trimmed;
  }

  /** Lets go of memory that was only kept in case it was needed again. */
  public void releaseSpareMemory() {
    family.releaseSpareMemory();
    chunks.discardSpares();
    if (archetypes.isCrowded() || archetypes.holdsUnusedValues()) {
      sweep();
    }
  }

  /** Has a list let go of forgotten archetypes, even if it is never used again. */
  void track(ChunkList list) {
    lists.add(list);
  }

  private void sweep() {
    chunks.discardSpares();
    chunks.trimIds();
    archetypes.forgetEmpty();
    lists.forEach(ChunkList::releaseSpareMemory);
  }
}
