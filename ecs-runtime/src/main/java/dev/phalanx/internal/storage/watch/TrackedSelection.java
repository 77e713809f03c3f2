package dev.phalanx.internal.storage.watch;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Selection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entities of a named query whose refs can write watched fragments. */
public final class TrackedSelection implements Selection {
  /** Where one of the open loops is. */
  private static final class Loop {
    int[] rows = {};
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
    if (query.filter.testsRows()) {
      int count = query.filter.count(chunk);
      loop.rows = loop.rows.length < count ? new int[chunk.size] : loop.rows;
      loop.pass =
          tracker.begin(
              chunk, loop.rows, 0, query.filter.pick(chunk, 0, chunk.size, loop.rows, 0), true);
    } else {
      loop.pass = tracker.begin(chunk, null, 0, chunk.size, true);
    }
    return chunk;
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
