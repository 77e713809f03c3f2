package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.SharedFragment;

/**
 * The entities of one level that take their turns together, for the game to read. It is a shared
 * fragment, so a chunk holds only one cohort, and a filter can skip the whole chunk.
 *
 * @param period the ticks from one turn to the next; 0 for newcomers, which have a turn in every
 *     tick until their first review
 * @param slot which tick of the period has the turn, from 0
 */
@SharedFragment
public record LodCohort(LodLevel level, int period, int slot) {
  static final LodCohort NEWCOMERS = new LodCohort(LodLevel.MINIMAL, 0, 0);

  /**
   * Each period divides the slowest, and the slots all come from one number per entity. So its turn
   * at the slowest level is its turn at every level, and no run of changes can make it miss that.
   */
  static LodCohort of(long entity, LodLevel level, LodSettings settings) {
    int period = settings.period(level);
    int scattered = (int) ((entity * 0x9E3779B97F4A7C15L) >>> 33);
    return new LodCohort(level, period, scattered % period);
  }

  boolean isDue(LodClock clock) {
    return period == 0 || clock.ticks() % period == slot;
  }
}
