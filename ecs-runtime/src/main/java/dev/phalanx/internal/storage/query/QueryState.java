package dev.phalanx.internal.storage.query;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Cursor;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.RowSource;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Table;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The entities that match a filter. */
public final class QueryState implements Selection {
  public final QueryFilter filter;
  public final QueryCache cache;

  private final Queries queries;
  private final @Nullable Guard guard;
  private final StoredType[] written;

  // Loops may nest, and run on several threads.
  private final ArrayDeque<SortedLoop> idleLoops = new ArrayDeque<>(1);

  /** The guard is null for a processor's query: the structure is frozen while that runs. */
  public QueryState(Queries queries, Filter filter, @Nullable Guard guard) {
    this(queries, new QueryFilter(queries.types, filter), List.of(), guard);
  }

  /** Makes a query whose loops take refs of the written fragments. */
  public QueryState(
      Queries queries, QueryFilter filter, List<Class<?>> written, @Nullable Guard guard) {
    this.written = queries.types.ofAll(written);
    this.queries = queries;
    this.guard = guard;
    this.filter = filter;
    cache = new QueryCache(queries, this.filter);
  }

  @Override
  public int count() {
    checkAccess();
    int count = 0;
    for (int i = cache.refresh() - 1; i >= 0; i--) {
      count += filter.count(cache.chunks()[i]);
    }
    return count;
  }

  @Override
  public long[] entities() {
    long[] entities = new long[count()];
    int next = 0;
    for (int i = 0; next < entities.length; i++) {
      StoredChunk chunk = cache.chunks()[i];
      if (filter.passesAll(chunk, 0, chunk.size)) {
        System.arraycopy(chunk.entities, 0, entities, next, chunk.size);
        next += chunk.size;
      } else {
        for (int row = filter.next(chunk, 0); row < chunk.size; row = filter.next(chunk, row + 1)) {
          entities[next++] = chunk.entities[row];
        }
      }
    }
    return entities;
  }

  @Override
  public boolean has(long entity) {
    checkAccess();
    int place = queries.entities.place(entity);
    return place != Table.NOWHERE && filter.matches(queries.chunks.at(place), Table.row(place));
  }

  @Override
  public long single(String query) {
    int count = count();
    if (count != 1) {
      throw new IllegalStateException(
          "single() needs exactly one entity, but "
              + count
              + " match "
              + query
              + ". Check count() first, or use forEach.");
    }
    for (int i = 0; ; i++) {
      StoredChunk chunk = cache.chunks()[i];
      int row = filter.next(chunk, 0);
      if (row < chunk.size) {
        return chunk.entities[row];
      }
    }
  }

  @Override
  public RawChunk chunkOf(long entity, String query) {
    checkAccess();
    int place = queries.entities.livingPlace(entity);
    if (!filter.matches(queries.chunks.at(place), Table.row(place))) {
      throw new IllegalArgumentException(
          "Entity "
              + Entities.toString(entity)
              + " does not match "
              + query
              + ". Check the query's has(entity) first.");
    }
    return queries.chunks.at(place);
  }

  @Override
  public <R extends Cursor> void forEachSorted(
      RowSource<R> rows, ToDoubleFunction<? super R> key, Consumer<? super R> action) {
    requireNonNull(key, "key is null");
    requireNonNull(action, "action is null");
    int count = open();
    try {
      SortedLoop loop = takeLoop();
      // One that throws may be half sorted, and is not used again.
      loop.run(cache.chunks(), count, rows, key, action);
      synchronized (idleLoops) {
        idleLoops.push(loop);
      }
    } finally {
      close();
    }
  }

  private SortedLoop takeLoop() {
    synchronized (idleLoops) {
      if (!idleLoops.isEmpty()) {
        return idleLoops.pop();
      }
    }
    queries.trackSorting(this);
    return new SortedLoop(filter);
  }

  void releaseSpareMemory() {
    for (int left = idleLoops.size(); left > 0; left--) {
      SortedLoop loop = idleLoops.remove();
      if (loop.size() <= 4 * count() + Table.MAX_ROWS) {
        idleLoops.add(loop);
      }
    }
  }

  @Override
  public int open() {
    checkAccess();
    int count = cache.refresh();
    if (guard != null) {
      queries.openLoops.add(this);
      guard.openLoop();
    }
    return count;
  }

  @Override
  public RawChunk chunk(int index) {
    return cache.chunks()[index];
  }

  @Override
  public int nextMatch(RawChunk chunk, int row) {
    return filter.next((StoredChunk) chunk, row);
  }

  @Override
  public void close() {
    if (guard != null) {
      guard.closeLoop();
      queries.openLoops.remove(this);
    }
    outdateCopies();
  }

  void outdateCopies() {
    cache.outdateCopies(written);
  }

  private void checkAccess() {
    if (guard != null) {
      guard.checkAccess("A query from of(world)");
    }
  }
}
