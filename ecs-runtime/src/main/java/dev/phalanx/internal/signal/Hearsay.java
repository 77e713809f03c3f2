package dev.phalanx.internal.signal;

import dev.phalanx.internal.access.Guard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The signals of steps that are not final. Some listeners wait for those to be confirmed. Others,
 * and presentation's receivers, are told at once, and must not be told again by a replay.
 */
public final class Hearsay {
  private record Postponed(long step, Runnable call) {}

  private record Telling(Object hearer, long addressee, Object signal) {}

  private record Told(long step, Telling telling) {}

  private final Guard guard;

  private final ArrayDeque<Postponed> postponed = new ArrayDeque<>();
  private final List<Told> told = new ArrayList<>();

  // What the abandoned steps told, and the replay has not come to yet.
  private final Map<Telling, ArrayDeque<Told>> expected = new HashMap<>();

  private long step;
  private long confirmed = Long.MIN_VALUE;

  public Hearsay(Guard guard) {
    this.guard = guard;
  }

  public void beginStep(long step) {
    this.step = step;
  }

  public void beginReplay(long from) {
    postponed.removeIf(call -> call.step() >= from);
    for (Told earlier : told) {
      if (earlier.step() >= from) {
        expected.computeIfAbsent(earlier.telling(), absent -> new ArrayDeque<>()).add(earlier);
      }
    }
    told.removeIf(earlier -> earlier.step() >= from);
  }

  /** What did not come again has still been heard, and the next replay may bring it back. */
  public void endReplay() {
    expected.values().forEach(told::addAll);
    expected.clear();
  }

  /** Makes the calls that waited for the steps before this one. */
  void confirm(long upTo) {
    confirmed = Math.max(confirmed, upTo);
    told.removeIf(earlier -> earlier.step() < confirmed);
    while (!postponed.isEmpty() && postponed.getFirst().step() < confirmed) {
      tell(postponed.removeFirst().call());
    }
  }

  void postpone(Runnable call) {
    if (step >= confirmed) {
      postponed.add(new Postponed(step, call));
    }
  }

  /** Notes that someone is to be told of a signal, and returns whether that is news to them. */
  boolean isNews(Object hearer, long addressee, Object signal) {
    if (step < confirmed) {
      return false;
    }
    Telling telling = new Telling(hearer, addressee, signal);
    told.add(new Told(step, telling));
    ArrayDeque<Told> earlier = expected.isEmpty() ? null : expected.get(telling);
    return earlier == null || earlier.poll() == null;
  }

  void tell(Runnable listener) {
    guard.whileReadOnly(
        "a signal listener of a world that can roll back. A listener does not run again in a replay, so the change would be lost. Make it in a processor with @OnSignal.",
        listener);
  }
}
