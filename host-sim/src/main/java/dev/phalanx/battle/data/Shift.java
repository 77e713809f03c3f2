package dev.phalanx.battle.data;

import dev.phalanx.Tick;
import dev.phalanx.annotations.SharedFragment;

/**
 * Agents move in every tick, but think in shifts: one tick in {@link #COUNT}. A shift is shared, so
 * its agents fill chunks of their own, and a chunk filter passes over the rest without reading
 * them.
 */
@SharedFragment
public record Shift(int number) {
  /** How many shifts there are. */
  public static final int COUNT = 4;

  /** Returns whether this is the shift's tick. */
  public boolean isOn(Tick tick) {
    return tick.index() % COUNT == number;
  }
}
