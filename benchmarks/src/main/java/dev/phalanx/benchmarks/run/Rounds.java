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
  // Further behind than noise can put it, so another round cannot make it the best peer.
  private static final double OUTCLASSED_IN_ONE_FORK = 10;
  private static final double OUTCLASSED = 2.5;

  private final List<Measurement> measurements;
  private final int count;
  private final Map<Measurement, Forks> forks = new HashMap<>();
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
   * sides in one JVM.
   */
  public @Nullable Measurement next() {
    while (position < count * measurements.size()) {
      boolean isFirstRound = position < measurements.size();
      Measurement measurement = measurements.get(position++ % measurements.size());
      if (isFirstRound || (measurement instanceof Case timed && !isOutclassed(timed))) {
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
    double lead = own.count() == 1 ? OUTCLASSED_IN_ONE_FORK : OUTCLASSED;
    return Side.PEERS.stream()
        .map(peer -> forks.get(timed.workload().by(peer, timed.entities())))
        .anyMatch(rival -> rival != null && rival.score().value() * lead < own.fastest());
  }
}
