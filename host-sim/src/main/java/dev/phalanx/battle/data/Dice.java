package dev.phalanx.battle.data;

/** Randomness with no state, so that any thread gets the same answer in any order. */
public record Dice(long seed) {
  /** Returns a number from 0 up to 1 that depends only on the seed and the two arguments. */
  public float roll(long who, long when) {
    long bits = Bits.avalanche(Bits.avalanche(Bits.mix(seed + 1) + who) + when);
    return (bits >>> 40) * 0x1p-24f;
  }
}
