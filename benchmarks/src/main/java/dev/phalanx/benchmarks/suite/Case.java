package dev.phalanx.benchmarks.suite;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.trial.Trial;
import java.util.Locale;

/** A workload, done by one side at one size, and timed by JMH. */
public record Case(Workload workload, Side side, int entities) implements Measurement {
  @Override
  public String id() {
    return (workload + "/" + entities + "/" + side).toLowerCase(Locale.ROOT);
  }

  @Override
  public String unit() {
    return "µs";
  }

  public Trial setUp() {
    return requireNonNull(workload.sides().get(side), () -> workload + " has no side " + side)
        .apply(entities);
  }

  /** Returns whether one operation can take seconds, because Ashley's removals are quadratic. */
  public boolean isSlow() {
    return side == Side.ASHLEY
        && (workload == Workload.SPAWN_TEMPLATE || workload == Workload.SPAWN_VALUES);
  }
}
