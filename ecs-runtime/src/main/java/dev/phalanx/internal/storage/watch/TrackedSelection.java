package dev.phalanx.internal.storage.watch;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Cursor;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.RowSource;
import dev.phalanx.spi.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The entities of a named query whose refs can write watched fragments. */
public final class TrackedSelection implements Selection {
  /** Where one of the open loops is. */
  private static final class Loop {
    @Nullable StoredChunk chunk;
    WriteTracker.@Nullable Pass pass;

    void leaveChunk() {
      if (pass != null) {
        pass.end(requireNonNull(chunk));
      }
      pass = null;
      chunk = null;
    }
  }

  private final QueryState query;
  private final WriteTracker tracker;
  private final List<Loop> loops = new ArrayList<>();
  // Those of the sorted loops, each of which is in all its chunks at once.
  private final List<WriteTracker.Pass> passes = new ArrayList<>();
  private int[] rows = {};
  private int depth;

  private TrackedSelection(QueryState query, WriteTracker tracker) {
    this.query = query;
    this.tracker = tracker;
  }

  /** Returns the query itself if there is nothing to track. */
  public static Selection of(QueryState query, @Nullable WriteTracker tracker) {
    return tracker == null ? query : new TrackedSelection(query, tracker);
  }

  @Override
  public int count() {
    return query.count();
  }

  @Override
  public long[] entities() {
    return query.entities();
  }

  @Override
  public boolean has(long entity) {
    return query.has(entity);
  }

  @Override
  public int open() {
    if (depth == loops.size()) {
      loops.add(new Loop());
    }
    int chunks = query.open();
    depth++;
    return chunks;
  }

  @Override
  public RawChunk chunk(int index) {
    Loop loop = loops.get(depth - 1);
    loop.leaveChunk();
    StoredChunk chunk = query.cache.chunks()[index];
    loop.chunk = chunk;
    loop.pass = begin(chunk);
    return chunk;
  }

  @Override
  public long single(String name) {
    return query.single(name);
  }

  @Override
  public RawChunk chunkOf(long entity, String name) {
    return query.chunkOf(entity, name);
  }

  @Override
  public <R extends Cursor> void forEachSorted(
      RowSource<R> source, ToDoubleFunction<? super R> key, Consumer<? super R> action) {
    int first = passes.size();
    int chunks = query.open();
    try {
      for (int i = 0; i < chunks; i++) {
        passes.add(begin(query.cache.chunks()[i]));
      }
      query.forEachSorted(source, key, action);
    } finally {
      query.close();
      for (int i = passes.size() - 1; i >= first; i--) {
        passes.remove(i).end(query.cache.chunks()[i - first]);
      }
    }
  }

  private WriteTracker.Pass begin(StoredChunk chunk) {
    if (!query.filter.testsRows()) {
      return tracker.begin(chunk, null, 0, chunk.size, true);
    }
    rows = rows.length < query.filter.count(chunk) ? new int[chunk.size] : rows;
    return tracker.begin(chunk, rows, 0, query.filter.pick(chunk, 0, chunk.size, rows, 0), true);
  }

  @Override
  public int nextMatch(RawChunk chunk, int row) {
    return query.nextMatch(chunk, row);
  }

  @Override
  public void close() {
    query.close();
    loops.get(--depth).leaveChunk();
  }
}
