package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import java.util.Arrays;

/** A row for each of some entities, in a hash table that boxes nothing. */
final class RowIndex {
  static final int ABSENT = -1;

  // Chains of rows, each stored plus one.
  private int[] firstRows = new int[128];
  private int[] nextRows = new int[64];
  private long[] entities = new long[64];

  int get(long entity) {
    int row = firstRows[bucket(entity)] - 1;
    while (row != ABSENT && entities[row] != entity) {
      row = nextRows[row] - 1;
    }
    return row;
  }

  /** Takes an entity that it lacks, with a free row that is at most one past the highest so far. */
  void add(long entity, int row) {
    if (row == entities.length) {
      entities = Arrays.copyOf(entities, 2 * row);
      nextRows = new int[2 * row];
      firstRows = new int[4 * row];
      for (int other = 0; other < row; other++) {
        link(other);
      }
    }
    entities[row] = entity;
    link(row);
  }

  void remove(int row) {
    int bucket = bucket(entities[row]);
    int before = firstRows[bucket] - 1;
    if (before == row) {
      firstRows[bucket] = nextRows[row];
    } else {
      while (nextRows[before] - 1 != row) {
        before = nextRows[before] - 1;
      }
      nextRows[before] = nextRows[row];
    }
    entities[row] = Entities.NONE;
  }

  private void link(int row) {
    if (entities[row] != Entities.NONE) {
      int bucket = bucket(entities[row]);
      nextRows[row] = firstRows[bucket];
      firstRows[bucket] = row + 1;
    }
  }

  private int bucket(long entity) {
    return (int)
        ((entity * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(firstRows.length - 1L));
  }
}
