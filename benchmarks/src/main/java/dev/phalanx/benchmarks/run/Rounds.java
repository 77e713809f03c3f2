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
 * Goes through the measurements several times and keeps each case's fastest. On a shared host a
 * whole fork can run at half speed; that only ever adds time, and rounds that are minutes apart
 * give every side the same chances to miss it.
 */
public final class Rounds {
  // Further behind than noise can put it, so another round cannot make it the best peer.
  private static final double OUTCLASSED = 3;

  private final List<Measurement> measurements;
  private final int count;
  private final Map<Measurement, Score> fastest = new HashMap<>();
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

  /** Takes a score, and returns the fastest so far. */
  public Score record(Measurement measurement, Score score) {
    return fastest.merge(
        measurement, score, (earlier, later) -> later.value() < earlier.value() ? later : earlier);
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
    Score own = fastest.get(timed);
    return own != null
        && Side.PEERS.contains(timed.side())
        && Side.PEERS.stream()
            .map(peer -> fastest.get(timed.workload().by(peer, timed.entities())))
            .anyMatch(rival -> rival != null && rival.value() * OUTCLASSED < own.value());
  }
}
