package dev.phalanx.internal.timing;

import dev.phalanx.inspect.Timings;
import java.util.Arrays;
import java.util.List;

/** One kind of work's figures for each of the latest steps, in a ring. */
final class Tally {
  static final int STEPS = 256;

  private final long[] nanos = new long[STEPS];
  private final long[] commands = new long[STEPS];
  private final long[] signals = new long[STEPS];

  void clear(int slot) {
    nanos[slot] = 0;
    commands[slot] = 0;
    signals[slot] = 0;
  }

  void addTime(int slot, long elapsed) {
    // A time of 0 stands for a step in which the work was not done.
    nanos[slot] += Math.max(1, elapsed);
  }

  void addOutput(int slot, int commandCount, int signalCount) {
    commands[slot] += commandCount;
    signals[slot] += signalCount;
  }

  Timings.Cost read(List<Class<?>> fusedWith) {
    long[] sorted = nanos.clone();
    Arrays.sort(sorted);
    int runs = 0;
    double commandSum = 0;
    double signalSum = 0;
    for (int slot = 0; slot < STEPS; slot++) {
      runs += nanos[slot] == 0 ? 0 : 1;
      commandSum += (double) commands[slot];
      signalSum += (double) signals[slot];
    }
    return new Readings.OfWork(
        runs,
        percentile(sorted, runs, 50),
        percentile(sorted, runs, 99),
        commandSum / Math.max(1, runs),
        signalSum / Math.max(1, runs),
        fusedWith);
  }

  /** Goes by nearest rank among the last {@code runs} values. */
  private static long percentile(long[] sorted, int runs, int percent) {
    return sorted[STEPS - runs + (runs * percent + 99) / 100 - 1];
  }
}
