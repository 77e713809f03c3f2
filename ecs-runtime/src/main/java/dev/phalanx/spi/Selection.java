package dev.phalanx.spi;

import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** The entities that match a filter in one world. */
public interface Selection {
  /** Returns the number of entities. */
  int count();

  /** Returns the entities in iteration order. */
  long[] entities();

  /** Returns whether an entity is alive and matches. */
  boolean has(long entity);

  /** Returns the only entity, or throws with the query's name and the count. */
  long single(String query);

  /** Returns an entity's chunk, or throws with the query's name unless the entity matches. */
  RawChunk chunkOf(long entity, String query);

  /** Visits the entities by rising keys, and those with equal keys in iteration order. */
  <R extends Cursor> void forEachSorted(
      RowSource<R> rows, ToDoubleFunction<? super R> key, Consumer<? super R> action);

  /**
   * Starts a loop and returns the number of chunks. Until {@link #close}, which must follow in a
   * {@code finally} block, the world refuses structural changes. Loops may nest.
   */
  int open();

  /** Goes on to a chunk of the innermost open loop, which is then done with the one before. */
  RawChunk chunk(int index);

  /**
   * Returns the first row from this one on that passes the filter's sparse types, or the chunk's
   * size. Needed only if it has any.
   */
  int nextMatch(RawChunk chunk, int row);

  /** Ends a loop. */
  void close();
}
