package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.index.Indexes;
import dev.phalanx.internal.storage.query.Queries;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.storage.watch.TreeMarks;
import dev.phalanx.internal.storage.watch.Watcher;
import dev.phalanx.internal.storage.watch.Watchers;
import dev.phalanx.internal.storage.watch.WriteTracker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of one world's entities. Nothing here is locked: the structure is frozen while processors
 * run.
 */
public final class Storage {
  public final Types types;
  public final EntityTable entities = new EntityTable();
  public final ParentLinks hierarchy;
  public final Guard guard = new Guard();

  /** New entities that are being set up, and of which observers have yet to hear. */
  public final LongSet unannounced = new LongSet();

  public final Archetypes archetypes;
  public final ChunkAllocator chunks;
  public final Queries queries;
  public final Watchers watchers;
  public final Indexes indexes;

  public Storage(Types types) {
    this.types = types;
    archetypes = new Archetypes(types);
    chunks = new ChunkAllocator(types, archetypes);
    queries = new Queries(types, entities, archetypes, chunks, guard);
    watchers = new Watchers(types);
    indexes = new Indexes(types, entities, chunks, queries);
    hierarchy = new ParentLinks(entities, child -> watchers.relinked(entities.placeAt(child)));
  }

  public TreeMarks treeMarks(Watcher watcher) {
    return new TreeMarks(watcher, types, archetypes, entities, hierarchy);
  }

  /**
   * Returns what finds a loop's writes to these fragments, or null if no other method watches them.
   */
  public @Nullable WriteTracker tracker(List<Class<?>> written, @Nullable Watcher writer) {
    return WriteTracker.of(watchers, written.stream().map(types::of), writer);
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
    types.releaseSpareMemory();
    indexes.releaseSpareMemory();
    queries.releaseSortBuffers();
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
