package dev.phalanx.benchmarks.run;

import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Workload;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Times one case. A fork only ever sees one trial, so the calls to it are direct. A trial leaves
 * its result on the heap, where it cannot be optimised away.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class TrialBenchmark {
  @Param("ITERATE")
  public Workload workload;

  @Param("PHALANX")
  public Side side;

  @Param("100000")
  public int entities;

  private Trial trial;

  @Setup
  public void setUp() {
    trial = workload.by(side, entities).setUp();
  }

  @Setup(Level.Iteration)
  public void rewind() {
    trial.rewind();
  }

  @Benchmark
  public void operation() {
    trial.run();
    trial.undo();
  }

  @TearDown
  public void tearDown() {
    trial.close();
  }
}
