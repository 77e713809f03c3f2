package dev.phalanx.internal.signal;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Delayed signals, by due time and then by the order in which they were sent. */
public final class Timers {
  // Deltas are floats, so three steps of 0.1f fall a hair short of 0.3.
  private static final double TOLERANCE = 1e-6;

  private static final int USUAL_TIMERS = 4096;

  /** A delayed signal. */
  public record Timer(long ticket, double due, long addressee, Object signal) {}

  private record Key(double due, long order) implements Comparable<Key> {
    @Override
    public int compareTo(Key other) {
      int byDue = Double.compare(due, other.due);
      return byDue != 0 ? byDue : Long.compare(order, other.order);
    }
  }

  private final TreeMap<Key, Timer> byDue = new TreeMap<>();
  private Map<Long, Key> byTicket = new HashMap<>();
  // The most that it has held, which its table still has room for.
  private int peak;
  private long added;

  /** Above every ticket given out before the current segment of the schedule. */
  private long nextTicket = 1;

  static double dueAfter(double now, double seconds) {
    if (!(seconds >= 0 && seconds < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "sendAfter was given " + seconds + " seconds. Pass a finite delay of zero or more.");
    }
    return now + seconds * (1 - TOLERANCE);
  }

  public long nextTicket() {
    return nextTicket;
  }

  /** Returns the timers in the order in which they will fire. */
  public Collection<Timer> pending() {
    return byDue.values();
  }

  public void add(Timer timer) {
    Key key = new Key(timer.due(), added++);
    byDue.put(key, timer);
    byTicket.put(timer.ticket(), key);
    peak = Math.max(peak, byTicket.size());
    nextTicket = Math.max(nextTicket, timer.ticket() + 1);
  }

  public void resetTo(long nextTicket) {
    byDue.clear();
    byTicket = new HashMap<>();
    peak = 0;
    this.nextTicket = nextTicket;
  }

  void cancel(long ticket, Class<?> signalType) {
    Key key = byTicket.get(ticket);
    if (key != null && signalType.isInstance(requireNonNull(byDue.get(key)).signal())) {
      byDue.remove(key);
      forget(ticket);
    }
  }

  @Nullable Timer pollDue(double now) {
    if (byDue.isEmpty() || byDue.firstKey().due() > now) {
      return null;
    }
    Timer timer = byDue.pollFirstEntry().getValue();
    forget(timer.ticket());
    return timer;
  }

  private void forget(long ticket) {
    byTicket.remove(ticket);
    if (peak > USUAL_TIMERS && byTicket.size() < peak / 8) {
      byTicket = new HashMap<>(byTicket);
      peak = byTicket.size();
    }
  }
}
