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

  /** Returns a chunk of an open loop. */
  RawChunk chunk(int index);

  /** Returns whether a row passes the filter's sparse tags. Needed only if it has any. */
  boolean matches(RawChunk chunk, int row);

  /** Ends a loop. */
  void close();
}
