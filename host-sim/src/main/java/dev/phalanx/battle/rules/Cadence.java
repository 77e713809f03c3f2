package dev.phalanx.battle.rules;

import dev.phalanx.Tick;

/**
 * Spreads costly work over ticks: each entity has its turn once in a period. Periods are powers of
 * two, so a turn of a longer one is also a turn of each shorter one.
 */
record Cadence(int ticks) {
  /** For following a target and steering. */
  static final Cadence GLANCE = new Cadence(4);

  /** For searching the grid. */
  static final Cadence SEARCH = new Cadence(16);

  boolean isTurnOf(long entity, Tick tick) {
    return ((Long.hashCode(entity) + tick.index()) & (ticks - 1)) == 0;
  }
}
