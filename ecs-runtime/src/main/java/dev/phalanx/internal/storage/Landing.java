package dev.phalanx.internal.storage;

/**
 * Told where the rows of a run went, in their order, so that it can write the columns that are new
 * to them.
 */
@FunctionalInterface
public interface Landing {
  Landing IGNORE = (chunk, from, to) -> {};

  void landed(ChunkStore chunk, int from, int to);
}
