package dev.phalanx.benchmarks.trial;

import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Hashes entities so that their sum does not depend on their order. */
public final class Digest {
  private Digest() {}

  /** Hashes one entity's values, bit for bit. */
  public static long of(float... values) {
    long hash = 1;
    for (float value : values) {
      hash = mix(hash + Float.floatToIntBits(value));
    }
    return hash;
  }

  /** Combines the hashes of entities that every side knows by the same index. */
  public static long inOrder(int count, IntToLongFunction hash) {
    return IntStream.range(0, count).mapToLong(i -> mix(hash.applyAsLong(i) + i)).sum();
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
