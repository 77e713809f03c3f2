package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH time a case. */
public final class CaseTimer {
  private CaseTimer() {}

  /** Returns one fork's mean time for an operation. */
  public static double time(Case timed, Effort usual) throws RunnerException {
    Effort effort = usual.fittedTo(timed);
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include(TrialBenchmark.class.getName())
            .param("workload", timed.workload().name())
            .param("side", timed.side().name())
            .param("entities", Integer.toString(timed.entities()))
            .jvmArgsAppend(timed.side().jvmFlags().toArray(String[]::new))
            .forks(1)
            // There is one calling thread, so there are none to wait for with untimed operations.
            .syncIterations(false)
            .warmupIterations(effort.warmUps())
            .measurementIterations(effort.iterations())
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    if (effort.each() instanceof Effort.Operations batch) {
      options
          .mode(Mode.SingleShotTime)
          .warmupBatchSize(batch.count())
          .measurementBatchSize(batch.count());
      // JMH scores a batch as one operation.
      return run(options) / batch.count();
    }
    TimeValue each = TimeValue.milliseconds(((Effort.Millis) effort.each()).count());
    return run(options.warmupTime(each).measurementTime(each));
  }

  private static double run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle().getPrimaryResult().getScore();
  }
}
