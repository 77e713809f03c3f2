package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the measurements several times and keeps each case's median fork. On a shared host a
 * whole fork can run at half speed, and its memory's layout is luck; rounds that are minutes apart
 * give every side the same share of both.
 */
public final class Rounds {
  // How far a peer's fastest fork may be behind another's median, after one, two and more forks.
  private static final double[] OUTCLASSED = {4, 1.5, 1};

  private final List<Measurement> measurements;
  private final int count;
  private final Map<Measurement, Forks> forks = new HashMap<>();
  private final Map<Measurement, Integer> turns = new HashMap<>();
  private int position;

  public Rounds(List<Measurement> measurements, int count) {
    this.measurements = measurements;
    this.count = count;
  }

  public int count() {
    return count;
  }

  /**
   * Returns what to measure now, or null at the end. Probes run once: they count, or time both
   * sides in one JVM. A peer that sat out and is no longer behind makes up its turns at the end, so
   * the best peer always has all its forks.
   */
  public @Nullable Measurement next() {
    for (int tried = 0; tried < measurements.size(); tried++) {
      Measurement measurement = measurements.get(position++ % measurements.size());
      int taken = turns.getOrDefault(measurement, 0);
      if (taken == 0
          || (taken < count && measurement instanceof Case timed && !isOutclassed(timed))) {
        turns.put(measurement, taken + 1);
        return measurement;
      }
    }
    return null;
  }

  /** Takes a fork's value, and returns the score so far. */
  public Score record(Measurement measurement, double value) {
    Forks own = forks.computeIfAbsent(measurement, first -> new Forks());
    own.add(value);
    return own.score();
  }

  public String progress() {
    return String.format(
        Locale.ROOT,
        "%d/%d %3d/%d",
        (position - 1) / measurements.size() + 1,
        count,
        (position - 1) % measurements.size() + 1,
        measurements.size());
  }

  private boolean isOutclassed(Case timed) {
    Forks own = forks.get(timed);
    if (own == null || !Side.PEERS.contains(timed.side())) {
      return false;
    }
    double lead = OUTCLASSED[Math.min(own.count(), OUTCLASSED.length) - 1];
    return Side.PEERS.stream()
        .map(peer -> forks.get(timed.workload().by(peer, timed.entities())))
        .anyMatch(rival -> rival != null && rival.score().value() * lead < own.fastest());
  }
}
