package dev.phalanx.benchmarks.suite;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a row is held against: a measurement, perhaps scaled by how much another one grew. */
public record Baseline(String label, Measurement base, @Nullable Growth growth) {
  /** The same work at two sizes. */
  public record Growth(Measurement from, Measurement to) {}

  static Baseline of(Case base) {
    return of(base.side().label(), base);
  }

  static Baseline of(String label, Measurement base) {
    return new Baseline(label, base, null);
  }

  Stream<Measurement> measurements() {
    return growth == null ? Stream.of(base) : Stream.of(base, growth.from(), growth.to());
  }

  /** Returns the baseline's score, if all that it needs was measured. */
  public Optional<Score> score(Map<String, Score> scores) {
    Score own = scores.get(base.id());
    if (growth == null) {
      return Optional.ofNullable(own);
    }
    Score from = scores.get(growth.from().id());
    Score to = scores.get(growth.to().id());
    if (own == null || from == null || to == null) {
      return Optional.empty();
    }
    double value = own.value() * to.value() / from.value();
    double relativeError =
        Math.sqrt(
            Stream.of(own, from, to)
                .mapToDouble(score -> Math.pow(score.error() / score.value(), 2))
                .sum());
    return Optional.of(
        new Score(
            value,
            value * relativeError,
            Math.min(own.forks(), Math.min(from.forks(), to.forks()))));
  }
}
