package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Filter;
import java.util.List;

/** A filter with a chunk list of its own, so that no processor's is touched. */
public final class InspectedQuery implements QueryInfo {
  // 2^32 over the golden ratio: its multiples spread evenly, whatever pattern the indexes have.
  private static final int SPREAD = 0x9E3779B9;

  private final Storage storage;
  private final Filter filter;
  private final QueryState query;

  InspectedQuery(Storage storage, Filter filter) {
    this(storage, filter, new QueryFilter(storage.types, filter));
  }

  InspectedQuery(Storage storage, Filter filter, QueryFilter matcher) {
    this.storage = storage;
    this.filter = filter;
    query = new QueryState(storage.queries, matcher, List.of(), storage.guard);
  }

  @Override
  public List<Class<?>> all() {
    return filter.required();
  }

  @Override
  public List<Class<?>> any() {
    return filter.anyOf();
  }

  @Override
  public List<Class<?>> none() {
    return filter.excluded();
  }

  @Override
  public QueryInfo withDisabled() {
    return new InspectedQuery(storage, filter, QueryFilter.withDisabled(storage.types, filter));
  }

  @Override
  public int count() {
    return query.count();
  }

  @Override
  public long[] page(int skip, int limit) {
    checkNotNegative("skip", skip);
    checkNotNegative("limit", limit);
    long[] page = new long[Math.max(0, Math.min(limit, count() - skip))];
    int toSkip = skip;
    for (int i = 0, next = 0; next < page.length; i++) {
      StoredChunk chunk = query.cache.chunks()[i];
      int inChunk = query.filter.count(chunk);
      if (toSkip >= inChunk) {
        toSkip -= inChunk;
        continue;
      }
      for (int row = 0; row < chunk.size && next < page.length; row++) {
        if (query.filter.passes(chunk, row) && --toSkip < 0) {
          page[next++] = chunk.entities[row];
          toSkip = 0;
        }
      }
    }
    return page;
  }

  @Override
  public long[] sample(int limit) {
    checkNotNegative("limit", limit);
    int count = count();
    if (count <= limit) {
      return query.entities();
    }
    long threshold = ((long) limit << 32) / count;
    LongList chosen = new LongList();
    for (int i = 0, chunks = query.cache.refresh(); i < chunks; i++) {
      StoredChunk chunk = query.cache.chunks()[i];
      for (int row = 0; row < chunk.size; row++) {
        long entity = chunk.entities[row];
        if (Integer.toUnsignedLong(EntityTable.index(entity) * SPREAD) < threshold
            && chosen.size() < limit
            && query.filter.passes(chunk, row)) {
          chosen.add(entity);
        }
      }
    }
    return chosen.toArray();
  }

  static void checkNotNegative(String name, int value) {
    if (value < 0) {
      throw new IllegalArgumentException(name + " is " + value + ". Pass zero or more.");
    }
  }
}
