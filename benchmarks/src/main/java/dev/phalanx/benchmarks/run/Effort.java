package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Workload;
import java.util.Locale;

/** How long each case is warmed up and measured in one JMH fork. */
public record Effort(int warmUps, int iterations, int millisEach) {
  public static final Effort USUAL = new Effort(7, 6, 100);
  public static final Effort SHORT = new Effort(3, 3, 100);

  private static final int LONGER = 3;
  private static final int BATTLE_LONGER = 12;

  /** Returns this effort, fitted to a case. */
  Effort fittedTo(Case timed) {
    if (timed.isSlow()) {
      return new Effort(0, 1, millisEach);
    }
    if (timed.workload() == Workload.BATTLE) {
      // So much code takes the JIT seconds, during which it holds a core.
      return new Effort(BATTLE_LONGER * warmUps, 2 * iterations, millisEach);
    }
    return timed.workload().settlesSlowly()
        ? new Effort(LONGER * warmUps, iterations, millisEach)
        : this;
  }

  /** Returns this in words. */
  public String describe(int rounds) {
    return String.format(
        Locale.ROOT,
        "the fastest of %d JMH fork(s), each of %d warm-up and %d measured iterations of %d ms; %d times the warm-up on the rows that settle slowly, %d times on the battle, and one cold operation for Ashley's removals",
        rounds,
        warmUps,
        iterations,
        millisEach,
        LONGER,
        BATTLE_LONGER);
  }
}
