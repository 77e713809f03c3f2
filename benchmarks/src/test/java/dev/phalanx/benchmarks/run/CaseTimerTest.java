package dev.phalanx.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Workload;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.runner.RunnerException;

class CaseTimerTest {
  private static final Effort LEAST = new Effort(0, 1, new Effort.Millis(1));

  static {
    // Nothing is measured here, so a JMH run elsewhere on the machine need not fail the build.
    System.setProperty("jmh.ignoreLock", "true");
  }

  @Test
  void runsACaseInAFork() throws RunnerException {
    assertThat(CaseTimer.time(Workload.ITERATE.by(Side.PHALANX_SCALAR, 100), LEAST))
        .isGreaterThan(0.0);
  }

  @Test
  void runsABatchOfOperationsInAFork() throws RunnerException {
    Effort batch = new Effort(0, 1, new Effort.Operations(3));

    assertThat(CaseTimer.time(Workload.ITERATE.by(Side.PHALANX, 100), batch)).isGreaterThan(0.0);
  }

  @Test
  void timesTheSameStepsOfEveryBattle() {
    Effort.Length steps = new Effort.Operations(60);

    assertThat(Effort.USUAL.fittedTo(Workload.BATTLE.by(Side.PHALANX, 100_000)))
        .isEqualTo(new Effort(8, 2, steps));
    assertThat(Effort.USUAL.fittedTo(Workload.BATTLE.by(Side.PHALANX_THREADS, 100_000)))
        .isEqualTo(new Effort(8, 2, steps));
    assertThat(Effort.USUAL.fittedTo(Workload.BATTLE.by(Side.PHALANX, 10_000)))
        .isEqualTo(new Effort(80, 20, steps));
  }

  @Test
  void failsWhenTheForkDoes() {
    assertThrows(
        RunnerException.class, () -> CaseTimer.time(Workload.FUSION.by(Side.FLEKS, 100), LEAST));
  }
}
