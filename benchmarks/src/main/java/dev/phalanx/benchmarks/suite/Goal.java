package dev.phalanx.benchmarks.suite;

import java.util.OptionalDouble;

/** A ratio or an amount that a row reports, and the bound that it should keep, if it has one. */
public record Goal(Kind kind, OptionalDouble bound) {
  /** What is worked out. */
  public enum Kind {
    /** The best peer's time over Phalanx's; more is better. */
    BEATS_PEERS,
    /** The baseline over Phalanx; more is better. */
    BEATS_BASELINE,
    /** Phalanx over the baseline; less is better. */
    NEAR_BASELINE,
    /** The amount itself; less is better. */
    AMOUNT;

    public boolean moreIsBetter() {
      return this == BEATS_PEERS || this == BEATS_BASELINE;
    }
  }

  static Goal timesBestPeer(double bound) {
    return new Goal(Kind.BEATS_PEERS, OptionalDouble.of(bound));
  }

  static Goal timesBaseline(double bound) {
    return new Goal(Kind.BEATS_BASELINE, OptionalDouble.of(bound));
  }

  static Goal within(double bound) {
    return new Goal(Kind.NEAR_BASELINE, OptionalDouble.of(bound));
  }

  static Goal atMost(double bound) {
    return new Goal(Kind.AMOUNT, OptionalDouble.of(bound));
  }

  static Goal shown(Kind kind) {
    return new Goal(kind, OptionalDouble.empty());
  }

  /** Returns whether a figure keeps the bound, which this goal must have, eased by a factor. */
  public boolean isMetBy(double figure, double slack) {
    return kind.moreIsBetter()
        ? figure * slack >= bound.orElseThrow()
        : figure <= bound.orElseThrow() * slack;
  }
}
