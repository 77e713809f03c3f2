package dev.phalanx.internal.collect;

import java.util.Arrays;

/** A stable radix sort of unsigned keys. Unlike the JDK's, it keeps its buffers. */
public final class KeySort {
  private static final int DIGIT_BITS = 8;
  private static final int DIGIT = (1 << DIGIT_BITS) - 1;

  private final int[] starts = new int[DIGIT + 2];
  private long[] keys = {};
  private int[] order = {};
  private int[] spare = {};

  /** Returns the array in which to put this many keys. */
  public long[] keysFor(int count) {
    if (count > keys.length) {
      order = new int[count + count / 8];
      spare = new int[order.length];
      keys = new long[order.length];
    }
    return keys;
  }

  /** Returns the indices of the keys, from the lowest key's on. */
  public int[] sort(int count) {
    long differing = 0;
    boolean isSorted = true;
    for (int i = 0; i < count; i++) {
      order[i] = i;
      differing |= keys[i] ^ keys[0];
      isSorted &= i == 0 || Long.compareUnsigned(keys[i - 1], keys[i]) <= 0;
    }
    while (!isSorted && differing != 0) {
      int shift = Long.numberOfTrailingZeros(differing);
      sortByDigit(shift, count);
      differing &= ~((long) DIGIT << shift);
    }
    return order;
  }

  public void release() {
    keys = new long[0];
    order = new int[0];
    spare = order;
  }

  private void sortByDigit(int shift, int count) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      starts[((int) (keys[i] >>> shift) & DIGIT) + 1]++;
    }
    for (int digit = 0; digit < DIGIT; digit++) {
      starts[digit + 1] += starts[digit];
    }
    int[] from = order;
    for (int i = 0; i < count; i++) {
      spare[starts[(int) (keys[from[i]] >>> shift) & DIGIT]++] = from[i];
    }
    order = spare;
    spare = from;
  }
}
