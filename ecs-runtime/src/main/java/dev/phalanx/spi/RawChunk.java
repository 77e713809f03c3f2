package dev.phalanx.spi;

import dev.phalanx.Chunk;

/** A chunk as generated loops see it. */
public non-sealed interface RawChunk extends Chunk {
  /**
   * Returns the handles by row. The array may be longer than {@link #size}, and must not be
   * changed.
   */
  long[] entities();
}
