package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.battle.ColdBattleTrial;
import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Side;
import java.util.Locale;

/** How long each case is warmed up and measured in one JMH fork. */
public record Effort(int warmUps, int iterations, Length each) {
  public static final Effort SHORT = new Effort(3, 3, new Millis(100));
  public static final Effort USUAL = new Effort(5, 3, new Millis(100));
  public static final Effort LONG = new Effort(10, 6, new Millis(100));

  /** Whole games have many methods to compile, and a heap that is allocated from must grow. */
  private static final int SLOW_TO_SETTLE = 2;

  /** A side that allocates all the time runs severalfold slower while it touches new pages. */
  private static final int UNTIL_HEAP_HAS_GROWN = 4;

  /** A fight changes as it goes, so a faster side must not get further into it. */
  private static final Operations BATTLE_STEPS = new Operations(60);

  private static final int FULL_BATTLE = 100_000;
  private static final int MOST_BATTLE_REPEATS = 10;

  /** From this size on, a crowd's rows take a few dozen steps to come into order. */
  private static final int SORTED_CROWD = 10_000;

  private static final Operations CROWD_STEPS = new Operations(8);

  /** As objects, a flock of this size takes over a second for each step, and all are alike. */
  private static final int HUGE_FLOCK = 1_000_000;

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
    return switch (timed.workload()) {
      case BATTLE -> forBattle(timed.entities());
      // Each frame holds nine steps, and the JIT needs as long as for the whole battle.
      case ROLLBACK -> new Effort(warmUps * 4, iterations, BATTLE_STEPS);
      case BATTLE_COLD -> new Effort(0, 1, new Operations(ColdBattleTrial.STEPS));
      case FLOCK, PLAZA -> forCrowd(timed);
      case SPAWN_TEMPLATE, SPAWN_VALUES -> warmedLonger(UNTIL_HEAP_HAS_GROWN);
      // The hosts have taken 500 steps in their setup.
      case HOSTS -> this;
      case CHANGES, TREE, CHASE, ITERATE, FRAGMENTED, TAG, FUSION, COMPUTE, SNAPSHOT -> this;
      case STATUS,
          SPRITES,
          HUNTERS,
          REPLACE,
          LOD,
          REPLICATION,
          PARTICLES,
          ADD_REMOVE,
          CHECKED,
          CHECKED_SHUFFLED,
          SMALL_TICK ->
          warmedLonger(SLOW_TO_SETTLE);
    };
  }

  private Effort forCrowd(Case timed) {
    if (timed.entities() < SORTED_CROWD) {
      return warmedLonger(SLOW_TO_SETTLE);
    }
    // A plaza changes as it goes, so both sides are timed over the same steps.
    return timed.entities() >= HUGE_FLOCK && timed.side() == Side.OBJECTS
        ? new Effort(1, iterations, new Operations(1))
        : new Effort(warmUps, iterations, CROWD_STEPS);
  }

  private Effort warmedLonger(int times) {
    return new Effort(times * warmUps, iterations, each);
  }

  // With the 300 ticks of its setup, the warm-up outlasts the JIT, which on two cores takes up to
  // 15 s. A small battle needs as many seconds, and noise must get as many chances.
  private Effort forBattle(int agents) {
    int repeats = Math.max(1, Math.min(MOST_BATTLE_REPEATS, FULL_BATTLE / agents));
    return new Effort(repeats * warmUps * 8 / 5, repeats * iterations * 2 / 3, BATTLE_STEPS);
  }

  /** Returns this in words. */
  public String describe(int rounds) {
    return String.format(
        Locale.ROOT,
        "%d round(s) of forks, with at least %d warm-up and %d measured iterations of %s on most rows",
        rounds,
        warmUps,
        iterations,
        each.describe());
  }
}
