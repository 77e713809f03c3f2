package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Goal.shown;
import static dev.phalanx.benchmarks.suite.Goal.timesBaseline;
import static dev.phalanx.benchmarks.suite.Goal.within;
import static dev.phalanx.benchmarks.suite.Rows.MILLION;
import static dev.phalanx.benchmarks.suite.Rows.USUAL;
import static dev.phalanx.benchmarks.suite.Rows.row;
import static dev.phalanx.benchmarks.suite.Rows.threaded;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_THREADS;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import java.util.List;

/** The rows on the host layer, the battle, the debugger and the gameplay module. */
final class GameRows {

  private GameRows() {}

  static List<Row> hosts() {
    return List.of(
        row(
            "hosts",
            "One step of 100k hosts",
            Workload.HOSTS.by(PHALANX, USUAL),
            Side.OBJECTS,
            timesBaseline(3)));
  }

  static List<Row> battle() {
    return List.of(
        row(
            "battle-step",
            "A step of the battle on 2 threads, 100k",
            Workload.BATTLE.by(PHALANX_THREADS, USUAL),
            atMost(16_667)),
        threaded(
            "battle-threads",
            "The battle on 2 threads, 100k",
            Workload.BATTLE,
            USUAL,
            timesBaseline(1.6)),
        row(
            "battle-growth",
            "The battle at ten times the agents",
            Workload.BATTLE.by(PHALANX, USUAL),
            Baseline.of("10k", Workload.BATTLE.by(PHALANX, USUAL / 10)),
            within(13)));
  }

  static List<Row> debugger() {
    Baseline alone = Baseline.of("no debugger", Reading.BATTLE_ALONE);
    return List.of(
        row(
            "debugger-attached",
            "The battle with a debugger, timing off",
            Reading.BATTLE_WITH_DEBUGGER,
            alone,
            within(1)),
        row(
            "debugger-page",
            "The battle with the debugger's page open",
            Reading.BATTLE_WITH_PAGE,
            alone,
            within(1.05)),
        row(
            "debugger-noise",
            "The battle with no debugger, timed again",
            Reading.BATTLE_ALONE_AGAIN,
            alone,
            shown(Kind.NEAR_BASELINE)));
  }

  static List<Row> crowds() {
    Baseline everyTick = Baseline.of("no level of detail", Workload.LOD.by(PHALANX, USUAL));
    return List.of(
        row(
            "lod",
            "90% on slow levels, reviewed every 4 ticks",
            Workload.LOD.by(Side.PHALANX_LOD, USUAL),
            everyTick,
            timesBaseline(4)),
        row(
            "lod-reviewed",
            "90% on slow levels, reviewed every tick",
            Workload.LOD.by(Side.PHALANX_LOD_REVIEWED, USUAL),
            everyTick,
            shown(Kind.BEATS_BASELINE)),
        plaza("plaza-2k", "The plaza, 2,000", PHALANX, 2_000),
        plaza("plaza-200k", "The plaza, 200k", PHALANX, 2 * USUAL),
        plaza("plaza-threads", "The plaza, 200k, 2 threads beside 1", PHALANX_THREADS, 2 * USUAL));
  }

  private static Row plaza(String name, String title, Side side, int entities) {
    return row(
        name,
        title,
        Workload.PLAZA.by(side, entities),
        Side.OBJECTS_PEDESTRIANS,
        shown(Kind.BEATS_BASELINE));
  }

  /** The amounts are held to a frame at 60 Hz, and to the default budget of each client. */
  static List<Row> replication() {
    Case usual = Workload.REPLICATION.by(PHALANX, USUAL);
    return List.of(
        row("replication-time", "Replicate 100k to 32 clients", usual, atMost(16_667)),
        row(
            "replication-time-1m",
            "Replicate 1M, with the same bubbles",
            Workload.REPLICATION.by(PHALANX, MILLION),
            Baseline.of("100k", usual),
            within(1.3)),
        row(
            "replication-time-wide",
            "Replicate 100k, with four times as many in each bubble",
            Workload.REPLICATION.by(Side.PHALANX_WIDE, USUAL),
            Baseline.of("the smaller bubbles", usual),
            shown(Kind.NEAR_BASELINE)),
        row(
            "replication-bytes",
            "Sent per tick, 100k to 32 clients",
            Reading.REPLICATED_AT_100K,
            atMost(32 * 8192)),
        row(
            "replication-bytes-1m",
            "Sent per tick, 1M, with the same bubbles",
            Reading.REPLICATED_AT_1M,
            Baseline.of("100k", Reading.REPLICATED_AT_100K),
            within(1.1)),
        row(
            "replication-bytes-wide",
            "Sent per tick, with four times as many in each bubble",
            Reading.REPLICATED_WIDE,
            Baseline.of("the smaller bubbles", Reading.REPLICATED_AT_100K),
            shown(Kind.NEAR_BASELINE)));
  }
}
