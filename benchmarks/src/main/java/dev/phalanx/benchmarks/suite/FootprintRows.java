package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Rows.row;

import java.util.List;

/** The rows on allocation and memory. */
final class FootprintRows {
  /** No allocation: an object is 16 B or more, and a tick's fixed cost is spread over the rest. */
  private static final Goal NONE = atMost(0.5);

  private static final Goal SHOWN = Goal.shown(Goal.Kind.AMOUNT);

  private FootprintRows() {}

  static List<Row> allocation() {
    return List.of(
        row("allocation-entity", "Allocated per entity", Reading.ALLOCATED_PER_ENTITY, NONE),
        row("allocation-lookup", "Allocated per lookup", Reading.ALLOCATED_PER_LOOKUP, NONE),
        row("allocation-bird", "Allocated per bird of the flock", Reading.ALLOCATED_PER_BIRD, NONE),
        row(
            "allocation-pedestrian",
            "Allocated per pedestrian",
            Reading.ALLOCATED_PER_PEDESTRIAN,
            NONE),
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

  static List<Row> memory() {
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
            "memory-watcher",
            "Memory per entity for a method with `changed`, 1M",
            Reading.WATCHER_PER_ENTITY,
            SHOWN),
        row(
            "memory-sparse",
            "Memory per holder of a sparse fragment beyond its fields, 1% of 1M",
            Reading.SPARSE_PER_HOLDER,
            SHOWN),
        row(
            "memory-index",
            "Memory per entity in an index, 1M distinct keys",
            Reading.INDEX_PER_ENTITY,
            SHOWN));
  }
}
