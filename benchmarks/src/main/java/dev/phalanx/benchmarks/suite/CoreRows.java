package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.shown;
import static dev.phalanx.benchmarks.suite.Goal.timesBaseline;
import static dev.phalanx.benchmarks.suite.Goal.timesBestPeer;
import static dev.phalanx.benchmarks.suite.Goal.within;
import static dev.phalanx.benchmarks.suite.Rows.MILLION;
import static dev.phalanx.benchmarks.suite.Rows.USUAL;
import static dev.phalanx.benchmarks.suite.Rows.row;
import static dev.phalanx.benchmarks.suite.Side.ARRAYS;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_SPARSE;
import static dev.phalanx.benchmarks.suite.Workload.ITERATE;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import java.util.List;

/** The rows on what every entity system does. */
final class CoreRows {
  private CoreRows() {}

  static List<Row> loops() {
    Case plain = ITERATE.by(PHALANX, USUAL);
    return List.of(
        row("iterate-100k", "Move every entity", plain, ARRAYS, within(1.1), timesBestPeer(10)),
        row(
            "watched",
            "Move every entity, watched by `changed`",
            ITERATE.by(Side.PHALANX_WATCHED, USUAL),
            Baseline.of("unwatched", plain),
            within(1.5)),
        row(
            "inline",
            "Move every entity, by `@Inline` vectors",
            ITERATE.by(Side.PHALANX_INLINE, USUAL),
            Baseline.of("records", plain),
            within(1.1)),
        row(
            "fusion",
            "Ten fused processors, 4M",
            Workload.FUSION.by(PHALANX, 4 * MILLION),
            ARRAYS,
            timesBaseline(2)),
        row(
            "snapshot",
            "Snapshot and restore",
            Workload.SNAPSHOT.by(PHALANX, USUAL),
            ARRAYS,
            within(3)));
  }

  static List<Row> structure() {
    Case commands = Workload.ADD_REMOVE.by(Side.PHALANX_COMMANDS, USUAL);
    return List.of(
        row(
            "spawn-template",
            "Spawn from a template, destroy one by one",
            Workload.SPAWN_TEMPLATE.by(PHALANX, USUAL),
            timesBestPeer(2)),
        row(
            "spawn-arrays",
            "Spawn from a template, destroy as an array",
            Workload.SPAWN_TEMPLATE.by(Side.PHALANX_ARRAYS, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "spawn-values",
            "Spawn with values, destroy one by one",
            Workload.SPAWN_VALUES.by(PHALANX, USUAL),
            timesBestPeer(1)),
        row("add-remove-commands", "Add and remove by commands", commands, timesBestPeer(1.5)),
        row(
            "add-remove-arrays",
            "Add and remove by the array overloads",
            Workload.ADD_REMOVE.by(Side.PHALANX_ARRAYS, USUAL),
            Baseline.of("commands", commands),
            within(1)),
        row(
            "add-remove-direct",
            "Check, add and remove directly",
            Workload.CHECKED.by(PHALANX, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "add-remove-shuffled",
            "Check, add and remove directly, shuffled",
            Workload.CHECKED_SHUFFLED.by(PHALANX, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "add-remove-sparse",
            "Check, add and remove a sparse fragment",
            Workload.CHECKED.by(PHALANX_SPARSE, USUAL),
            timesBestPeer(2)),
        row(
            "add-remove-sparse-shuffled",
            "Check, add and remove a sparse fragment, shuffled",
            Workload.CHECKED_SHUFFLED.by(PHALANX_SPARSE, USUAL),
            timesBestPeer(2)),
        row(
            "tag",
            "Set and clear a sparse tag",
            Workload.TAG.by(PHALANX, USUAL),
            timesBestPeer(3)));
  }
}
