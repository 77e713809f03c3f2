package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Goal.shown;
import static dev.phalanx.benchmarks.suite.Goal.timesBaseline;
import static dev.phalanx.benchmarks.suite.Goal.timesBestPeer;
import static dev.phalanx.benchmarks.suite.Goal.within;
import static dev.phalanx.benchmarks.suite.Rows.MILLION;
import static dev.phalanx.benchmarks.suite.Rows.USUAL;
import static dev.phalanx.benchmarks.suite.Rows.row;
import static dev.phalanx.benchmarks.suite.Rows.threaded;
import static dev.phalanx.benchmarks.suite.Side.ARRAYS;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Workload.ITERATE;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.List;

/** The rows that run only when asked for: other sizes and conditions, and the slow probes. */
final class ExtraRows {
  private static final int BYTES_REPLICATED_BY_0_1_0 = 79_067;

  private ExtraRows() {}

  static List<Row> loops() {
    Case small = ITERATE.by(PHALANX, 10_000);
    Baseline fresh = Baseline.of("a fresh run", ITERATE.by(PHALANX, USUAL));
    return List.of(
        row("iterate-10k", "Move every entity, 10k", small, ARRAYS, within(1.1)),
        row(
            "iterate-1m",
            "Move every entity, 1M",
            ITERATE.by(PHALANX, MILLION),
            Side.ARRAYS_CHUNKED,
            within(1.1),
            shown(Kind.BEATS_PEERS)),
        row(
            "vectorised",
            "Gain from vectorisation, 10k",
            small,
            Side.PHALANX_SCALAR,
            shown(Kind.BEATS_BASELINE)),
        row(
            "polluted",
            "Move after 50 processors, 200 archetypes",
            ITERATE.by(Side.PHALANX_POLLUTED, USUAL),
            fresh,
            within(1.2)),
        row(
            "churned",
            "Move after heavy churn",
            ITERATE.by(Side.PHALANX_CHURNED, USUAL),
            fresh,
            within(1.2)),
        row(
            "fragmented",
            "Fragmented: 26 archetypes of 20",
            Workload.FRAGMENTED.by(PHALANX, Inputs.ARCHETYPES * 20),
            timesBestPeer(1)),
        row(
            "add-remove-all",
            "Add and remove by whole chunks",
            Workload.ADD_REMOVE.by(Side.PHALANX_BULK, USUAL),
            timesBestPeer(50)));
  }

  static List<Row> threads() {
    return List.of(
        threaded(
            "threads-100k",
            "Heavy method on 2 threads",
            Workload.COMPUTE,
            USUAL,
            timesBaseline(1.8)),
        threaded(
            "threads-2k",
            "Heavy method on 2 threads, 2,000",
            Workload.COMPUTE,
            2_000,
            timesBaseline(1.5)),
        threaded(
            "small-tick",
            "50 processors, 100 entities, default threads",
            Workload.SMALL_TICK,
            100,
            within(1.2)));
  }

  static List<Row> battle() {
    Baseline alone = Baseline.of("no debugger", Reading.BATTLE_ALONE);
    return List.of(
        row(
            "growth-battle",
            "Battle at ten times the agents",
            Workload.BATTLE.by(PHALANX, USUAL),
            Baseline.of("10k", Workload.BATTLE.by(PHALANX, USUAL / 10)),
            within(13)),
        row(
            "debugger-attached",
            "Battle with a debugger, timing off",
            Reading.BATTLE_WITH_DEBUGGER,
            alone,
            within(1)),
        row(
            "debugger-page",
            "Battle with the debugger's page open",
            Reading.BATTLE_WITH_PAGE,
            alone,
            within(1.05)),
        row(
            "debugger-recording",
            "Battle with the debugger recording its past",
            Reading.BATTLE_RECORDED,
            Baseline.of("no debugger", Reading.BATTLE_UNRECORDED),
            shown(Kind.NEAR_BASELINE)),
        row(
            "debugger-noise",
            "Battle with no debugger, timed again",
            Reading.BATTLE_ALONE_AGAIN,
            alone,
            shown(Kind.NEAR_BASELINE)));
  }

  /** The bytes are held to the default budget of each client. */
  static List<Row> replication() {
    Case time = Workload.REPLICATION.by(PHALANX, USUAL);
    Reading bytes = Reading.REPLICATED_AT_100K;
    return List.of(
        row(
            "replication-time-1m",
            "Replicate 1M, with the same bubbles",
            Workload.REPLICATION.by(PHALANX, MILLION),
            Baseline.of("100k", time),
            within(1.3)),
        row(
            "replication-time-wide",
            "Replicate with four times as many in each bubble",
            Workload.REPLICATION.by(Side.PHALANX_WIDE, USUAL),
            Baseline.of("smaller bubbles", time),
            shown(Kind.NEAR_BASELINE)),
        row("replication-bytes", "Sent per tick to 32 clients", bytes, atMost(32 * 8192)),
        row(
            "replication-bytes-quantised",
            "Sent per tick, with positions quantised to 0.005",
            Reading.REPLICATED_QUANTISED,
            atMost(0.6 * BYTES_REPLICATED_BY_0_1_0)),
        row(
            "replication-bytes-1m",
            "Sent per tick, 1M, with the same bubbles",
            Reading.REPLICATED_AT_1M,
            Baseline.of("100k", bytes),
            within(1.1)),
        row(
            "replication-bytes-wide",
            "Sent per tick, with four times as many in each bubble",
            Reading.REPLICATED_WIDE,
            Baseline.of("smaller bubbles", bytes),
            shown(Kind.NEAR_BASELINE)));
  }

  static List<Row> scale() {
    Baseline likeArrays =
        new Baseline(
            "1M, grown as plain arrays grow",
            ITERATE.by(PHALANX, MILLION),
            new Baseline.Growth(ITERATE.by(ARRAYS, MILLION), ITERATE.by(ARRAYS, 10 * MILLION)));
    return List.of(
        row(
            "growth-time",
            "Move every entity, 10M",
            ITERATE.by(PHALANX, 10 * MILLION),
            likeArrays,
            within(1.3)),
        row(
            "growth-memory",
            "Memory per entity, 10M",
            Reading.RETAINED_AT_10M,
            Baseline.of("the same at 1M", Reading.RETAINED_AT_1M),
            within(1.3)),
        row(
            "compile",
            "Processor's time: 300 fragments, 200 processors",
            Reading.PROCESSOR_TIME,
            Baseline.of("all of javac", Reading.JAVAC_TIME),
            within(1.0 / 3)));
  }
}
