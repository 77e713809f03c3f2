package dev.phalanx.battle.data;

/** Scrambles the bits of a number, for dice and hashes. */
public final class Bits {
  private Bits() {}

  /** A quick scramble: a multiplication by the golden ratio, with the high bits folded down. */
  public static long mix(long value) {
    long product = value * 0x9E3779B97F4A7C15L;
    long folded = product ^ product >>> 32;
    return folded ^ folded >>> 16;
  }

  /** MurmurHash3's last step, after which each bit depends on all the others. */
  static long avalanche(long value) {
    long once = (value ^ value >>> 33) * 0xFF51AFD7ED558CCDL;
    long twice = (once ^ once >>> 33) * 0xC4CEB9FE1A85EC53L;
    return twice ^ twice >>> 33;
  }
}
