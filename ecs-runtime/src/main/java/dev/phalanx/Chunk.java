package dev.phalanx;

import dev.phalanx.spi.RawChunk;

/**
 * Up to 4,096 entities with the same types and shared values. Valid only during the call that
 * received it.
 */
public sealed interface Chunk permits RawChunk {
  /** Returns the number of rows. FieldColumn arrays may be longer. */
  int size();

  /** Returns the entity in a row. */
  long entity(int row);

  /** Returns whether this chunk's entities have a type, which must not be a sparse tag. */
  boolean has(Class<?> type);

  /** Returns whether the entity in a row has a type, which may be a sparse tag. */
  boolean has(int row, Class<?> type);
}
