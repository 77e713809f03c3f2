package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Score;
import org.openjdk.jmh.util.ListStatistics;

/** One measurement's values, from one fork each. */
final class Forks {
  private final ListStatistics values = new ListStatistics();

  void add(double value) {
    values.addValue(value);
  }

  int count() {
    return (int) values.getN();
  }

  double fastest() {
    return values.getMin();
  }

  /** Goes by quartiles: the fastest fork is luck, and one stall of the host would ruin a mean. */
  Score score() {
    return new Score(
        values.getPercentile(50),
        (values.getPercentile(75) - values.getPercentile(25)) / 2,
        count());
  }
}
