package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Score;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Has JMH time a case. */
public final class CaseTimer {
  private CaseTimer() {}

  public static Score time(Case timed, Effort usual) throws RunnerException {
    Effort effort = usual.fittedTo(timed);
    TimeValue each = TimeValue.milliseconds(effort.millisEach());
    Options options =
        new OptionsBuilder()
            .include(TrialBenchmark.class.getName())
            .param("workload", timed.workload().name())
            .param("side", timed.side().name())
            .param("entities", Integer.toString(timed.entities()))
            .jvmArgsAppend(timed.side().jvmFlags().toArray(String[]::new))
            .forks(1)
            .warmupIterations(effort.warmUps())
            .warmupTime(each)
            .measurementIterations(effort.iterations())
            .measurementTime(each)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    Result<?> result = new Runner(options).runSingle().getPrimaryResult();
    return new Score(
        result.getScore(), Double.isNaN(result.getScoreError()) ? 0 : result.getScoreError());
  }
}
