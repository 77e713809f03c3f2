package dev.phalanx.examples.chunks;

import dev.phalanx.annotations.ChunkFragment;

/** The stretch of ground that one chunk's trees cover. */
@ChunkFragment
class Bounds {
  float min;
  float max;
}
