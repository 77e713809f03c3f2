package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_THREADS;

import java.util.List;

/** Shorthand for writing rows. */
final class Rows {
  static final int USUAL = 100_000;
  static final int MILLION = 1_000_000;

  private Rows() {}

  static Row threaded(String name, String title, Workload workload, int entities, Goal goal) {
    return row(
        name,
        title,
        workload.by(PHALANX_THREADS, entities),
        Baseline.of("one thread", workload.by(PHALANX, entities)),
        goal);
  }

  static Row row(String name, String title, Case subject, Side baseline, Goal... goals) {
    return row(
        name,
        title,
        subject,
        Baseline.of(subject.workload().by(baseline, subject.entities())),
        goals);
  }

  static Row row(String name, String title, Measurement subject, Baseline baseline, Goal... goals) {
    return new Row(name, title, subject, baseline, List.of(goals));
  }

  static Row row(String name, String title, Measurement subject, Goal goal) {
    return new Row(name, title, subject, null, List.of(goal));
  }
}
