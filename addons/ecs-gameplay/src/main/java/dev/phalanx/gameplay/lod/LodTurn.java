package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.ChunkFragment;

/** Tells a {@code chunkFilter} whether a chunk has work in this tick. */
@ChunkFragment
public final class LodTurn {
  // A chunk that a flush creates or relinks in the middle of a tick may hold rows that are due.
  boolean due = true;

  LodTurn() {}

  /** Returns false only if every row's {@link LodTime#delta} is 0. */
  public boolean isDue() {
    return due;
  }
}
