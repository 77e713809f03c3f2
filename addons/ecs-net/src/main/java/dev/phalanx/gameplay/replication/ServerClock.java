package dev.phalanx.gameplay.replication;

/**
 * A client's smooth estimate of the server's time. It runs with the client's own world, a little
 * faster or slower until it agrees with the frames that arrive.
 */
final class ServerClock {
  private static final double MIN_LEAD = 0.25;
  private static final double MAX_LEAD = 2;
  private static final double MAX_SLEW = 0.25;
  // An error is worked off over about this long, which evens jitter out.
  private static final double SETTLING_SECONDS = 0.5;

  private double time;
  private double localTime;
  private double latest;
  private double error;
  // How far it may run past the latest frame: the server may have paused.
  private double lead = MIN_LEAD;
  private boolean hasNews;
  private boolean isSet;

  double time() {
    return time;
  }

  /** Notes a frame's time, and returns whether that went back, as it may with a restore. */
  boolean hear(double serverTime) {
    double gap = serverTime - latest;
    if (gap > 0 && isSet) {
      lead = Math.max(MIN_LEAD, Math.min(2 * gap, MAX_LEAD));
    }
    latest = serverTime;
    hasNews |= gap != 0;
    isSet &= gap >= 0;
    return gap < 0;
  }

  /** Moves on to a time of the client's world. */
  void advance(double now) {
    double passed = Math.max(0, now - localTime);
    localTime = now;
    double before = time;
    time += passed;
    error = hasNews ? latest - time : error;
    hasNews = false;
    if (!isSet || error > lead) {
      isSet = true;
      time = latest;
      error = 0;
      return;
    }
    double wanted = error * Math.min(1, passed / SETTLING_SECONDS);
    double correction = Math.max(-MAX_SLEW * passed, Math.min(wanted, MAX_SLEW * passed));
    error -= correction;
    time = Math.max(before, Math.min(time + correction, latest + lead));
  }
}
