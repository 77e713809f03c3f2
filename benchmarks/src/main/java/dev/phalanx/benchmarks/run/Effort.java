package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Workload;
import java.util.Locale;

/** How long each case is warmed up and measured in one JMH fork. */
public record Effort(int warmUps, int iterations, Length each) {
  public static final Effort USUAL = new Effort(7, 6, new Millis(100));
  public static final Effort SHORT = new Effort(3, 3, new Millis(100));

  private static final int LONGER = 3;

  /** A side that allocates runs severalfold slower for as long as it touches new pages. */
  private static final int UNTIL_HEAP_HAS_GROWN = 10;

  /** A fight changes as it goes, so a faster side must not get further into it. */
  private static final Operations BATTLE_STEPS = new Operations(60);

  private static final int FULL_BATTLE = 100_000;
  private static final int MOST_BATTLE_REPEATS = 10;

  /** What ends an iteration. */
  public sealed interface Length {
    String describe();
  }

  record Millis(int count) implements Length {
    @Override
    public String describe() {
      return count + " ms";
    }
  }

  record Operations(int count) implements Length {
    @Override
    public String describe() {
      return count + " steps";
    }
  }

  /** Returns this effort, fitted to a case. */
  Effort fittedTo(Case timed) {
    if (timed.isSlow()) {
      return new Effort(0, 1, each);
    }
    if (timed.workload() == Workload.BATTLE) {
      // The JIT needs as many seconds for a small battle, and noise must get as many chances.
      int repeats = Math.max(1, Math.min(MOST_BATTLE_REPEATS, FULL_BATTLE / timed.entities()));
      return new Effort(repeats * warmUps, repeats * iterations, BATTLE_STEPS);
    }
    if (timed.workload() == Workload.SPAWN_TEMPLATE || timed.workload() == Workload.SPAWN_VALUES) {
      return new Effort(UNTIL_HEAP_HAS_GROWN * warmUps, iterations, each);
    }
    return timed.workload().settlesSlowly() ? new Effort(LONGER * warmUps, iterations, each) : this;
  }

  /** Returns this in words. */
  public String describe(int rounds) {
    return String.format(
        Locale.ROOT,
        "the median of %d JMH fork(s), ± half their interquartile range. A fork has %d warm-up and %d measured iterations of %s; %d times the warm-up on the rows that settle slowly, %d times on spawning, and one cold operation for Ashley's removals. An iteration of the battle is the same %s on every side, and a tenth of the agents takes ten times the iterations",
        rounds,
        warmUps,
        iterations,
        each.describe(),
        LONGER,
        UNTIL_HEAP_HAS_GROWN,
        BATTLE_STEPS.describe());
  }
}
