package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Where the entities in bubbles are, a row for each. They lie all over the world's memory, so they
 * are read in one pass, in which the cache misses overlap.
 */
final class Positions {
  private final BitSet taken = new BitSet();
  private final BitSet everywhere = new BitSet();
  private long[] entities = new long[64];
  private double[][] byAxis = new double[3][64];
  private int lowestFree;

  int add(long entity) {
    int row = taken.nextClearBit(lowestFree);
    taken.set(row);
    lowestFree = row + 1;
    if (row == entities.length) {
      entities = Arrays.copyOf(entities, 2 * row);
      byAxis = new double[3][2 * row];
    }
    entities[row] = entity;
    return row;
  }

  void remove(int row) {
    taken.clear(row);
    lowestFree = Math.min(lowestFree, row);
    entities[row] = Entities.NONE;
  }

  /** Must come between an {@link #add} and the next question. What is hidden is nowhere. */
  void refresh(Locator locator) {
    int count = taken.length();
    locator.read(entities, count, byAxis);
    everywhere.clear();
    for (int row = 0; row < count; row++) {
      if (locator.isHidden(entities[row])) {
        byAxis[0][row] = Double.NaN;
      } else if (locator.isEverywhere(entities[row])) {
        everywhere.set(row);
      }
    }
  }

  boolean isEverywhere(int row) {
    return everywhere.get(row);
  }

  double distanceSquared(int row, Place from) {
    return from.distanceSquared(byAxis[0][row], byAxis[1][row], byAxis[2][row]);
  }
}
