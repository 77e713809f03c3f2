package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** Makes one world's queries. */
public final class Queries {
  final Types types;
  final EntityTable entities;
  final Archetypes archetypes;
  final ChunkAllocator chunks;

  /** Those of code around the world. */
  final List<QueryState> openLoops = new ArrayList<>();

  private final Guard guard;
  private final Map<Filter, QueryState> direct = new HashMap<>();

  private final CopyOnWriteArrayList<QueryState> sorting = new CopyOnWriteArrayList<>();

  // Any thread may describe a query, and most of those are soon dropped.
  private final Set<QueryCache> caches =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  public Queries(
      Types types,
      EntityTable entities,
      Archetypes archetypes,
      ChunkAllocator chunks,
      Guard guard) {
    this.types = types;
    this.entities = entities;
    this.archetypes = archetypes;
    this.chunks = chunks;
    this.guard = guard;
  }

  /** Returns a filter's entities, for the thread that has the world to itself. */
  public QueryState direct(Filter filter) {
    return direct.computeIfAbsent(filter, key -> new QueryState(this, key, guard));
  }

  /** Returns all that have a type, be they disabled or not. */
  public QueryState holdersOf(StoredType type) {
    return new QueryState(
        this, QueryFilter.withDisabled(types, Filter.all(type.javaType)), List.of(), null);
  }

  public QueryCache cache(Predicate<Archetype> test) {
    return new QueryCache(this, test);
  }

  /** Outdates the copies of whatever the open loops around the world may have written so far. */
  public void noteWritesOfOpenLoops() {
    for (int i = 0; i < openLoops.size(); i++) {
      openLoops.get(i).outdateCopies();
    }
  }

  /** Has every cache let go of forgotten archetypes, even one that is never used again. */
  public void releaseSpareMemory() {
    caches.forEach(QueryCache::releaseSpareMemory);
  }

  void track(QueryCache cache) {
    caches.add(cache);
  }

  /** Has the queries that sort let go of what a spike has left them with. */
  public void releaseSortBuffers() {
    for (int i = 0; i < sorting.size(); i++) {
      sorting.get(i).releaseSpareMemory();
    }
  }

  void trackSorting(QueryState query) {
    sorting.addIfAbsent(query);
  }
}
