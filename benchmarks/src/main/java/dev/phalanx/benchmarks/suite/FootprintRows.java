package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Goal.within;
import static dev.phalanx.benchmarks.suite.Rows.MILLION;
import static dev.phalanx.benchmarks.suite.Rows.row;
import static dev.phalanx.benchmarks.suite.Side.ARRAYS;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Workload.ITERATE;

import java.util.List;

/** The rows on growth, allocation, memory and compile time. */
final class FootprintRows {
  /** No allocation: an object is 16 B or more, and a tick's fixed cost is spread over the rest. */
  private static final Goal NONE = atMost(0.5);

  private FootprintRows() {}

  static List<Row> scale() {
    Baseline likeArrays =
        new Baseline(
            "1M, grown as plain arrays grow",
            ITERATE.by(PHALANX, MILLION),
            new Baseline.Growth(ITERATE.by(ARRAYS, MILLION), ITERATE.by(ARRAYS, 10 * MILLION)));
    return List.of(
        row(
            "growth-time",
            "Iterate, 10M",
            ITERATE.by(PHALANX, 10 * MILLION),
            likeArrays,
            within(1.3)),
        row(
            "growth-memory",
            "Memory per entity, 10M",
            Reading.RETAINED_AT_10M,
            Baseline.of("the same at 1M", Reading.RETAINED_AT_1M),
            within(1.3)));
  }

  static List<Row> allocation() {
    return List.of(
        row("allocation-entity", "Allocated per entity", Reading.ALLOCATED_PER_ENTITY, NONE),
        row("allocation-lookup", "Allocated per lookup", Reading.ALLOCATED_PER_LOOKUP, NONE),
        row(
            "allocation-class",
            "Allocated per command given a class",
            Reading.ALLOCATED_PER_CLASS_COMMAND,
            NONE),
        row(
            "allocation-template",
            "Allocated per command given a template",
            Reading.ALLOCATED_PER_TEMPLATE_COMMAND,
            NONE),
        row(
            "allocation-chunk",
            "Allocated per chunk and method",
            Reading.ALLOCATED_PER_CHUNK,
            atMost(100)));
  }

  static List<Row> footprint() {
    return List.of(
        row(
            "memory-entity",
            "Memory per entity beyond its fields, 1M",
            Reading.OVERHEAD_PER_ENTITY,
            atMost(20)),
        row(
            "memory-archetype",
            "Memory of a one-entity archetype",
            Reading.ONE_ENTITY_ARCHETYPE,
            atMost(4096)),
        row(
            "compile",
            "Processor's time: 300 fragments, 200 processors",
            Reading.PROCESSOR_TIME,
            Baseline.of("all of javac", Reading.JAVAC_TIME),
            within(1.0 / 3)));
  }
}
