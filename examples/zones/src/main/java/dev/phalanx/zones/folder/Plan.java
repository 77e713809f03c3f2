package dev.phalanx.zones.folder;

/**
 * What every node of a run must agree on.
 *
 * @param id tells this run from all others, even those with the same settings
 * @param walkers how many each zone starts with
 * @param leg the ticks from one checkpoint to the next
 */
public record Plan(String id, int zones, int walkers, long seed, int ticks, int leg) {
  public long checkpointAfter(long tick) {
    return Math.min(tick + leg, ticks);
  }
}
