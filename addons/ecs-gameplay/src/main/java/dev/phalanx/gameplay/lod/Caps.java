package dev.phalanx.gameplay.lod;

import dev.phalanx.Locals;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Passes the farthest requests for a full level down to the next, in time linear in the requests.
 */
final class Caps {
  private static final LodLevel[] LEVELS = LodLevel.values();

  // Only picks pivots, which cannot change what is selected.
  private final SplittableRandom random = new SplittableRandom(0);
  private long[] keys = new long[16];
  private int count;

  void enforce(Locals<LevelRequests> requests, LodSettings settings) {
    for (LodLevel level : LEVELS) {
      if (settings.cap(level) != LodSettings.NO_CAP) {
        enforce(requests, level.ordinal(), settings.cap(level));
      }
    }
  }

  private void enforce(Locals<LevelRequests> all, int level, int cap) {
    count = 0;
    for (LevelRequests requests : all) {
      for (int i = 0; i < requests.size; i++) {
        if (requests.levels[i] == level) {
          add(distanceKey(requests, i));
        }
      }
    }
    if (count <= cap) {
      return;
    }
    // The first request to be refused is known by its distance and, among equals, by its handle.
    long distance = select(cap);
    int nearer = 0;
    count = 0;
    for (LevelRequests requests : all) {
      for (int i = 0; i < requests.size; i++) {
        if (requests.levels[i] == level) {
          long key = distanceKey(requests, i);
          nearer += key < distance ? 1 : 0;
          if (key == distance) {
            add(requests.entities[i]);
          }
        }
      }
    }
    long entity = select(cap - nearer);
    for (LevelRequests requests : all) {
      for (int i = 0; i < requests.size; i++) {
        long key = distanceKey(requests, i);
        if (requests.levels[i] == level
            && (key > distance || (key == distance && requests.entities[i] >= entity))) {
          requests.levels[i]++;
        }
      }
    }
  }

  /** The bits of floats that are not negative sort as the floats do. */
  private static long distanceKey(LevelRequests requests, int index) {
    return Float.floatToRawIntBits(requests.distancesSquared[index]);
  }

  private void add(long key) {
    if (count == keys.length) {
      keys = Arrays.copyOf(keys, 2 * count);
    }
    keys[count++] = key;
  }

  /** Returns the key that sorting would put at an index: Hoare's quickselect. */
  private long select(int index) {
    int from = 0;
    int to = count - 1;
    while (from < to) {
      long pivot = keys[random.nextInt(from, to + 1)];
      int left = from;
      int right = to;
      while (left <= right) {
        while (keys[left] < pivot) {
          left++;
        }
        while (keys[right] > pivot) {
          right--;
        }
        if (left <= right) {
          long swapped = keys[left];
          keys[left++] = keys[right];
          keys[right--] = swapped;
        }
      }
      if (right < index) {
        from = left;
      }
      if (index < left) {
        to = right;
      }
    }
    return keys[index];
  }
}
