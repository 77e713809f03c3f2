package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities that match a filter. */
public final class QueryState implements Selection {
  public final QueryFilter filter;
  public final QueryCache cache;

  private final Queries queries;
  private final @Nullable Guard guard;
  private final StoredType[] written;

  /** The guard is null for a processor's query: the structure is frozen while that runs. */
  public QueryState(Queries queries, Filter filter, @Nullable Guard guard) {
    this(queries, filter, List.of(), guard);
  }

  /** Makes a query whose loops take refs of the written fragments. */
  public QueryState(Queries queries, Filter filter, List<Class<?>> written, @Nullable Guard guard) {
    this.written = queries.types.ofAll(written);
    this.queries = queries;
    this.guard = guard;
    this.filter = new QueryFilter(queries.types, filter);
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
