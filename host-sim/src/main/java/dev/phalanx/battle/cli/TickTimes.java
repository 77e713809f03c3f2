package dev.phalanx.battle.cli;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How long ticks took, counted in narrow bands so that a run without end needs no more memory. */
final class TickTimes {
  /** Each band is half a percent wide. */
  private static final double BAND = Math.log(1.005);

  private final SortedMap<Long, Integer> ticksByBand = new TreeMap<>();
  private int count;

  /** Records ticks that took these nanoseconds between them. */
  void add(int ticks, long nanos) {
    ticksByBand.merge(
        Math.round(Math.log(Math.max(1, (double) nanos / ticks)) / BAND), ticks, Integer::sum);
    count += ticks;
  }

  int count() {
    return count;
  }

  /** Returns milliseconds by nearest rank, or 0 before the first tick. */
  double percentile(int percent) {
    double rank = Math.ceil(count * (double) percent / 100);
    for (Map.Entry<Long, Integer> band : ticksByBand.entrySet()) {
      rank -= band.getValue();
      if (rank <= 0) {
        return Math.exp(band.getKey() * BAND) / 1e6;
      }
    }
    return 0;
  }
}
