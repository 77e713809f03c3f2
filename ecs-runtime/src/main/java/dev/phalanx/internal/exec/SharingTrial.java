package dev.phalanx.internal.exec;

/**
 * Finds out whether a world's steps end sooner with its helpers, by now and then doing one the
 * other way. The answer never changes a result.
 *
 * <p>In a young JVM they often do not. Until the JIT has optimised a method, each call and branch
 * in it adds to a counter, and threads fight over those cache lines. On few cores they also keep
 * the JIT from its own, and a helper that is put aside holds everyone up. The trial is over once
 * sharing has won a few times in a row, or the JIT has had ample time.
 */
final class SharingTrial {
  private static final int WINS_NEEDED = 3;
  // A draw is no win: the JIT could have had the other core.
  private static final double WINNING_RATIO = 0.9;
  private static final long NANOS_BETWEEN_TRIES = 500_000_000;
  private static final long NANOS_AT_MOST = 30_000_000_000L;
  // The first steps differ too much to be compared.
  private static final int OPENING_STEPS = 8;
  private static final long OPENING_NANOS = 1_000_000_000;

  private boolean prefersSharing = true;
  private boolean isTrying;
  private int steps;
  private int wins;
  private long lastNanos;
  private long totalNanos;
  private long nextTry = OPENING_NANOS;

  boolean isOver() {
    return wins == WINS_NEEDED || totalNanos > NANOS_AT_MOST;
  }

  /** Returns whether the present step shares its work. */
  boolean shares() {
    return prefersSharing != isTrying || isOver();
  }

  /** Ends a step whose work could be shared, and took this long. */
  void record(long nanos) {
    if (isOver()) {
      return;
    }
    totalNanos += nanos;
    if (isTrying) {
      prefersSharing =
          prefersSharing ? lastNanos < WINNING_RATIO * nanos : nanos < WINNING_RATIO * lastNanos;
      wins = prefersSharing ? wins + 1 : 0;
      nextTry = totalNanos + NANOS_BETWEEN_TRIES;
    }
    isTrying = ++steps >= OPENING_STEPS && totalNanos > nextTry;
    lastNanos = nanos;
  }
}
