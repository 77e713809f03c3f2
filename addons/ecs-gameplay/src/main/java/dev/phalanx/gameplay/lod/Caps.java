package dev.phalanx.gameplay.lod;

import dev.phalanx.Locals;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Passes the farthest claims on a full level down to the next, in time linear in the claims. */
final class Caps {
  private static final LodLevel[] LEVELS = LodLevel.values();

  // Only picks pivots, which cannot change what is selected.
  private final SplittableRandom random = new SplittableRandom(0);
  private long[] keys = new long[16];
  private int count;

  void enforce(Locals<Claims> claims, LodSettings settings) {
    for (LodLevel level : LEVELS) {
      if (settings.cap(level) != LodSettings.NO_CAP) {
        enforce(claims, level.ordinal(), settings.cap(level));
      }
    }
  }

  private void enforce(Locals<Claims> all, int level, int cap) {
    count = 0;
    for (Claims claims : all) {
      for (int i = 0; i < claims.size; i++) {
        if (claims.levels[i] == level) {
          add(distanceKey(claims, i));
        }
      }
    }
    if (count <= cap) {
      return;
    }
    // The first claim to be refused is known by its distance and, among equals, by its handle.
    long distance = select(cap);
    int nearer = 0;
    count = 0;
    for (Claims claims : all) {
      for (int i = 0; i < claims.size; i++) {
        if (claims.levels[i] == level) {
          long key = distanceKey(claims, i);
          nearer += key < distance ? 1 : 0;
          if (key == distance) {
            add(claims.entities[i]);
          }
        }
      }
    }
    long entity = select(cap - nearer);
    for (Claims claims : all) {
      for (int i = 0; i < claims.size; i++) {
        long key = distanceKey(claims, i);
        if (claims.levels[i] == level
            && (key > distance || (key == distance && claims.entities[i] >= entity))) {
          claims.levels[i]++;
        }
      }
    }
  }

  /** The bits of floats that are not negative sort as the floats do. */
  private static long distanceKey(Claims claims, int index) {
    return Float.floatToRawIntBits(claims.distancesSquared[index]);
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
