package dev.phalanx.internal.timing;

import static dev.phalanx.internal.collect.Lists.toImmutableList;

import dev.phalanx.inspect.Timings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The figures of the latest steps, and the last one's spans. Worker threads add to it too. */
final class RecentSteps {
  private static final int MAX_SPANS = 4096;
  // A helper's units count as one span unless it stood idle for longer between them.
  private static final long JOINED_GAP_NANOS = 5_000;

  private final Tally total = new Tally();
  private final Tally flushes = new Tally();
  private final Map<Class<?>, Tally> processors = new HashMap<>();
  private final Map<Class<?>, List<Class<?>>> latestPasses = new HashMap<>();
  private final List<Timings.Span> spans = new ArrayList<>();
  private final IdentityHashMap<Thread, Integer> latestHelp = new IdentityHashMap<>();
  private int slot;
  private int steps;
  private long stepNanos;
  private long callStart;

  synchronized void beginStep() {
    slot = (slot + 1) % Tally.STEPS;
    steps = Math.min(steps + 1, Tally.STEPS);
    stepNanos = 0;
    total.clear(slot);
    flushes.clear(slot);
    processors.values().forEach(tally -> tally.clear(slot));
    spans.clear();
    latestHelp.clear();
  }

  synchronized void beginCall() {
    callStart = System.nanoTime();
  }

  synchronized void endCall() {
    long elapsed = System.nanoTime() - callStart;
    stepNanos += elapsed;
    total.addTime(slot, elapsed);
  }

  synchronized void addPass(List<Class<?>> members, long start, long end) {
    for (Class<?> member : members) {
      tallyOf(member).addTime(slot, end - start);
      latestPasses.put(member, members);
    }
    addSpan(members, start, end);
  }

  synchronized void addHelp(List<Class<?>> members, long start, long end) {
    Integer index = latestHelp.get(Thread.currentThread());
    Timings.Span last = index == null ? null : spans.get(index);
    if (index != null
        && last != null
        && last.processors().equals(members)
        && offset(start) - last.start() - last.nanos() < JOINED_GAP_NANOS) {
      spans.set(
          index,
          new Readings.OfSpan(members, last.thread(), last.start(), offset(end) - last.start()));
    } else if (addSpan(members, start, end)) {
      latestHelp.put(Thread.currentThread(), spans.size() - 1);
    }
  }

  synchronized void addOutput(Class<?> processor, int commands, int signals) {
    tallyOf(processor).addOutput(slot, commands, signals);
    total.addOutput(slot, commands, signals);
  }

  synchronized void addFlush(int commands, long start, long end) {
    flushes.addTime(slot, end - start);
    flushes.addOutput(slot, commands, 0);
    addSpan(List.of(), start, end);
  }

  synchronized Timings read(List<Class<?>> scheduleOrder) {
    Map<Class<?>, Timings.Cost> costs = new LinkedHashMap<>();
    for (Class<?> processor : scheduleOrder) {
      List<Class<?>> others = new ArrayList<>(latestPasses.getOrDefault(processor, List.of()));
      if (others.remove(processor)) {
        Timings.Cost cost = tallyOf(processor).read(List.copyOf(others));
        if (cost.p50() > 0) {
          costs.put(processor, cost);
        }
      }
    }
    return new Readings.OfSteps(
        steps,
        total.read(List.of()),
        flushes.read(List.of()),
        Collections.unmodifiableMap(costs),
        spans.stream()
            .sorted(Comparator.comparingLong(Timings.Span::start))
            .collect(toImmutableList()));
  }

  private boolean addSpan(List<Class<?>> members, long start, long end) {
    return spans.size() < MAX_SPANS
        && spans.add(
            new Readings.OfSpan(
                members, Thread.currentThread().getName(), offset(start), end - start));
  }

  private long offset(long nanoTime) {
    return stepNanos + nanoTime - callStart;
  }

  private Tally tallyOf(Class<?> processor) {
    return processors.computeIfAbsent(processor, key -> new Tally());
  }
}
