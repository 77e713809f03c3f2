package dev.phalanx.spi;

/** The entities that match a filter in one world. */
public interface Selection {
  /** Returns the number of entities. */
  int count();

  /** Returns the entities in iteration order. */
  long[] entities();

  /** Returns whether an entity is alive and matches. */
  boolean has(long entity);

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
