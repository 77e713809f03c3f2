package dev.phalanx.net.session;

/**
 * Says how many ticks are due. A peer that is ahead of the others has to guess further and rolls
 * back more, so its clock runs slow until they have caught up.
 */
final class Pacer {
  /**
   * Time beyond the longer of these is dropped, so a slow machine does not fall ever further
   * behind.
   */
  private static final int MAX_OWED_TICKS = 4;

  private static final double MAX_OWED_SECONDS = 1 / 15.0;

  private static final double CHANGE_PER_TICK_OF_LEAD = 0.02;
  private static final double MAX_CHANGE = 0.5;

  /** A peer that lags by more than twice this runs as much extra in each update. */
  private static final double SPRINT_SECONDS = 2 / 15.0;

  // Frame times are floats, so a tick counts as due a hair early.
  private static final double TOLERANCE = 1e-5;

  private final int ticksPerSecond;
  private final double maxOwed;
  private final int sprint;
  private double owed;

  Pacer(int ticksPerSecond) {
    this.ticksPerSecond = ticksPerSecond;
    maxOwed = Math.max(MAX_OWED_TICKS, MAX_OWED_SECONDS * ticksPerSecond);
    sprint = (int) Math.max(1, Math.round(SPRINT_SECONDS * ticksPerSecond));
  }

  /** Returns the lag in ticks that is made up only gently. */
  int slack() {
    return 2 * sprint;
  }

  /** Lets time pass for a peer that is this many ticks ahead. */
  void pass(double seconds, double lead) {
    // A lead of one tick is within what can be measured.
    double excess = Math.signum(lead) * Math.max(0, Math.abs(lead) - 1);
    double change = Math.max(-MAX_CHANGE, Math.min(MAX_CHANGE, excess * CHANGE_PER_TICK_OF_LEAD));
    owed =
        Math.min(maxOwed, owed + seconds * ticksPerSecond * (1 - change))
            + (lead < -slack() ? sprint : 0);
  }

  boolean isDue() {
    return owed >= 1 - TOLERANCE;
  }

  void take() {
    owed--;
  }

  float sinceTick() {
    return (float) (Math.max(0, Math.min(1, owed)) / ticksPerSecond);
  }
}
