package dev.phalanx.host.internal.step;

import dev.phalanx.Chunk;

/**
 * The rows that one short loop has picked for the next.
 *
 * <p>Reading another entity mostly waits for memory. A short loop with no branch that is hard to
 * predict waits for many entities at once, so such work goes through a chunk in blocks, by stages.
 */
public final class Block {
  /** Few enough that what one stage has read is still in the cache for the next. */
  public static final int ROWS = 128;

  final int[] rows = new int[ROWS];

  /** Returns where the block that starts at a row ends. */
  public static int end(int from, Chunk chunk) {
    return Math.min(from + ROWS, chunk.size());
  }

  /**
   * Adds a row to the first {@code count} if it is wanted, with no branch. Returns the new count.
   */
  int pick(int count, int row, boolean isWanted) {
    rows[count] = row;
    return count + (isWanted ? 1 : 0);
  }
}
