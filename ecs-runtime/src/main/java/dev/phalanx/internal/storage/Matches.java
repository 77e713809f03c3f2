package dev.phalanx.internal.storage;

import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Rows;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** The entities that match a filter. */
public final class Matches implements Selection {
  public final Matcher matcher;
  public final ChunkList list;

  private final Storage storage;
  private final @Nullable Guard guard;

  /** The guard is null for a processor's query: the structure is frozen while that runs. */
  public Matches(Storage storage, Filter filter, @Nullable Guard guard) {
    this.storage = storage;
    this.guard = guard;
    matcher = new Matcher(storage.types, filter);
    list = new ChunkList(storage, matcher);
  }

  @Override
  public int count() {
    checkAccess();
    int count = 0;
    for (int i = list.refresh() - 1; i >= 0; i--) {
      count += matcher.count(list.chunks()[i]);
    }
    return count;
  }

  @Override
  public long[] entities() {
    long[] entities = new long[count()];
    int next = 0;
    for (int i = 0; next < entities.length; i++) {
      ChunkStore chunk = list.chunks()[i];
      for (int row = 0; row < chunk.size; row++) {
        if (matcher.passes(chunk, row)) {
          entities[next++] = chunk.entities[row];
        }
      }
    }
    return entities;
  }

  @Override
  public boolean has(long entity) {
    checkAccess();
    int place = storage.entities.place(entity);
    return place != Table.NOWHERE && matcher.matches(storage.chunks.at(place), Table.row(place));
  }

  @Override
  public int open() {
    checkAccess();
    int count = list.refresh();
    if (guard != null) {
      guard.openLoop();
    }
    return count;
  }

  @Override
  public Rows chunk(int index) {
    return list.chunks()[index];
  }

  @Override
  public boolean matches(Rows chunk, int row) {
    return matcher.passes((ChunkStore) chunk, row);
  }

  @Override
  public void close() {
    if (guard != null) {
      guard.closeLoop();
    }
  }

  private void checkAccess() {
    if (guard != null) {
      guard.checkAccess("A query from of(world)");
    }
  }
}
