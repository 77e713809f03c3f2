package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import java.util.Locale;

/** How long each case is warmed up and measured. */
public record Effort(int forks, int warmUps, int iterations, int millisEach) {
  public static final Effort SHORT = new Effort(1, 7, 8, 100);
  public static final Effort FULL = new Effort(2, 9, 10, 130);

  private static final int LONGER = 4;

  /** Returns this effort, fitted to a case. */
  Effort fittedTo(Case timed) {
    if (timed.isSlow()) {
      return new Effort(1, forks - 1, 2 * forks - 1, millisEach);
    }
    return timed.workload().settlesSlowly()
        ? new Effort(forks, LONGER * warmUps, iterations, millisEach)
        : this;
  }

  /** Returns this in words. */
  public String describe() {
    return String.format(
        Locale.ROOT,
        "%d JMH fork(s) of %d warm-up and %d measured iterations of %d ms; %d times the warm-up on"
            + " the structural rows and the small tick, and fewer iterations for Ashley's removals",
        forks,
        warmUps,
        iterations,
        millisEach,
        LONGER);
  }
}
