package dev.phalanx.examples.chunks;

import dev.phalanx.Chunk;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

@Processor
class Survey {
  /** Rows come and go, so a summary is worked out anew whenever its chunk has changed. */
  @ForEachChunk(changed = Position.class, parallel = true)
  void measure(Chunk chunk, PositionColumns positions, @Write Bounds bounds) {
    bounds.min = Float.POSITIVE_INFINITY;
    bounds.max = Float.NEGATIVE_INFINITY;
    for (int row = 0; row < chunk.size(); row++) {
      bounds.min = Math.min(bounds.min, positions.x(row));
      bounds.max = Math.max(bounds.max, positions.x(row));
    }
  }
}
