package dev.phalanx.benchmarks.run;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.probe.Probe;
import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Reading;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** Takes measurements of either kind, and runs each probe at most once. */
public final class Measurer {
  private final Effort effort;
  private final int rounds;
  private final Map<Reading, Double> readings = new EnumMap<>(Reading.class);

  public Measurer(Effort effort, int rounds) {
    this.effort = effort;
    this.rounds = rounds;
  }

  public double measure(Measurement measurement)
      throws IOException, InterruptedException, RunnerException {
    if (measurement instanceof Case timed) {
      return CaseTimer.time(timed, effort);
    }
    Reading reading = (Reading) measurement;
    if (!readings.containsKey(reading)) {
      readings.putAll(ProbeFork.read(Probe.of(reading), rounds));
    }
    return requireNonNull(readings.get(reading));
  }
}
