package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Score;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.util.ListStatistics;

/** One measurement's values, from one fork each. */
final class Forks {
  private static final double CONFIDENCE = 0.95;

  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  int count() {
    return values.size();
  }

  double fastest() {
    return values.stream().min(Double::compare).orElseThrow();
  }

  /**
   * Returns their geometric mean, since a busy host multiplies times. It has an error from three
   * forks on.
   */
  Score score() {
    if (count() == 1) {
      return new Score(values.get(0), 0);
    }
    ListStatistics logarithms = new ListStatistics();
    values.forEach(value -> logarithms.addValue(Math.log(value)));
    double mean = Math.exp(logarithms.getMean());
    double error = logarithms.getMeanErrorAt(CONFIDENCE);
    return new Score(mean, Double.isNaN(error) ? 0 : mean * Math.sinh(error));
  }
}
