package dev.phalanx.benchmarks.trial;

/** Hashes entities so that their sum does not depend on their order. */
public final class Digest {
  private Digest() {}

  /** Hashes one entity's values, bit for bit. */
  public static long of(float... values) {
    long hash = 1;
    for (float value : values) {
      hash = (hash + Float.floatToIntBits(value)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return hash;
  }
}
