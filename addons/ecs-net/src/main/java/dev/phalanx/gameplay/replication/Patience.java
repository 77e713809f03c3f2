package dev.phalanx.gameplay.replication;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Times how long the other end keeps this one waiting. A gap between two updates counts for at most
 * a quarter of the timeout: after a pause of this process, a peer's bytes may still be on their way
 * up from the system.
 */
final class Patience {
  private static final Duration LONGEST = Duration.ofDays(36_500);

  private final long timeoutNanos;
  private final LongSupplier clock;
  private long realNanos;
  private long waitedNanos;

  Patience(Duration timeout, LongSupplier clock) {
    this.clock = clock;
    timeoutNanos = (timeout.compareTo(LONGEST) > 0 ? LONGEST : timeout).toNanos();
    realNanos = clock.getAsLong();
  }

  void beginUpdate() {
    long before = realNanos;
    realNanos = clock.getAsLong();
    waitedNanos += Math.min(realNanos - before, timeoutNanos / 4 + 1);
  }

  /** Returns the present, for {@link #hasRunOut}. */
  long now() {
    return waitedNanos;
  }

  boolean hasRunOut(long since) {
    return waitedNanos - since > timeoutNanos;
  }

  /** Returns the present with pauses counted in full, as the other end counts them. */
  long realNow() {
    return realNanos;
  }

  boolean isBeatDue(long realSince, int beatMillis) {
    return realNanos - realSince >= TimeUnit.MILLISECONDS.toNanos(beatMillis);
  }

  /** Returns how often the other end is asked for a sign of life. */
  int beatMillis() {
    return (int) Math.min(millis() / 4, Protocol.MAX_BEAT_MILLIS);
  }

  long millis() {
    return TimeUnit.NANOSECONDS.toMillis(timeoutNanos);
  }
}
