package dev.phalanx.internal.storage.watch;

import java.util.Objects;

/** Compares the arrays of two columns, within the 64 rows of one word. */
public final class Differences {
  private Differences() {}

  /** Returns a bit for each row of a range in which two arrays of one type differ. */
  public static long between(Object now, Object before, int from, int to) {
    if (now instanceof float[] a && before instanceof float[] b) {
      return betweenFloats(a, b, from, to);
    }
    long bits = 0;
    if (now instanceof double[] a && before instanceof double[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, Double.doubleToLongBits(a[row]) ^ Double.doubleToLongBits(b[row]));
      }
    } else if (now instanceof int[] a && before instanceof int[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row]);
      }
    } else if (now instanceof long[] a && before instanceof long[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row]);
      }
    } else if (now instanceof short[] a && before instanceof short[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row]);
      }
    } else if (now instanceof byte[] a && before instanceof byte[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row]);
      }
    } else if (now instanceof char[] a && before instanceof char[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row]);
      }
    } else if (now instanceof boolean[] a && before instanceof boolean[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, a[row] ^ b[row] ? 1 : 0);
      }
    } else if (now instanceof Object[] a && before instanceof Object[] b) {
      for (int row = from; row < to; row++) {
        bits |= bit(row, Objects.equals(a[row], b[row]) ? 0 : 1);
      }
    }
    return bits;
  }

  // Floats are what most loops write, and mostly on every row or on none. Each has a quicker loop.
  private static long betweenFloats(float[] a, float[] b, int from, int to) {
    int row = endOfSame(a, b, from, to);
    int end = endOfDifferent(a, b, row, to);
    long bits = end == row ? 0 : -1L << row & -1L >>> -end;
    for (row = end; row < to; row++) {
      // Not the raw bits, since those of a NaN differ between CPUs.
      bits |= bit(row, Float.floatToIntBits(a[row]) ^ Float.floatToIntBits(b[row]));
    }
    return bits;
  }

  private static int endOfSame(float[] a, float[] b, int from, int to) {
    for (int row = from; row < to; row++) {
      if (Float.floatToRawIntBits(a[row]) != Float.floatToRawIntBits(b[row])) {
        return row;
      }
    }
    return to;
  }

  private static int endOfDifferent(float[] a, float[] b, int from, int to) {
    for (int row = from; row < to; row++) {
      if (!(Math.abs(a[row] - b[row]) > 0)) {
        return row;
      }
    }
    return to;
  }

  /** Returns a row's bit unless the difference is 0, with no branch. */
  private static long bit(int row, long difference) {
    return (difference | -difference) >>> 63 << row;
  }
}
