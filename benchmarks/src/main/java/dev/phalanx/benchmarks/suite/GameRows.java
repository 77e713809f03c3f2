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
import static dev.phalanx.benchmarks.suite.Side.OBJECTS;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_SPARSE;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_THREADS;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import java.util.List;

/** The rows on what games do: change scattered units, follow links and look at neighbours. */
final class GameRows {

  /** A frame at 60 Hz, in microseconds. */
  private static final Goal FRAME = atMost(16_667);

  private static final Goal SPEED_SHOWN = shown(Kind.BEATS_BASELINE);

  private GameRows() {}

  static List<Row> units() {
    return List.of(
        row(
            "status",
            "Status, as a sparse fragment",
            Workload.STATUS.by(PHALANX_SPARSE, USUAL),
            OBJECTS,
            timesBestPeer(3),
            SPEED_SHOWN),
        row(
            "status-moving",
            "Status, as an ordinary fragment",
            Workload.STATUS.by(PHALANX, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "changes",
            "Changes",
            Workload.CHANGES.by(PHALANX, USUAL),
            OBJECTS,
            within(4),
            shown(Kind.BEATS_PEERS)),
        row(
            "tree",
            "Tree",
            Workload.TREE.by(PHALANX, USUAL),
            OBJECTS,
            timesBestPeer(1),
            SPEED_SHOWN),
        row(
            "still-tree",
            "Still tree",
            Workload.TREE.by(Side.PHALANX_STILL, USUAL),
            Baseline.of("objects, every node", Workload.TREE.by(OBJECTS, USUAL)),
            timesBaseline(3)),
        row(
            "chase",
            "Chase",
            Workload.CHASE.by(PHALANX, USUAL),
            OBJECTS,
            timesBestPeer(1.3),
            SPEED_SHOWN),
        row("hunters", "Hunters", Workload.HUNTERS.by(PHALANX, USUAL), OBJECTS, timesBaseline(1)),
        row(
            "replace",
            "Replace",
            Workload.REPLACE.by(PHALANX, USUAL),
            OBJECTS,
            timesBestPeer(4),
            SPEED_SHOWN),
        row(
            "sprites",
            "Sprites in order, 10,000",
            Workload.SPRITES.by(PHALANX, 10_000),
            timesBestPeer(1)));
  }

  static List<Row> crowds() {
    return List.of(
        row("flock-100k", "Flock", Workload.FLOCK.by(PHALANX, USUAL), OBJECTS, timesBaseline(3)),
        row(
            "flock-1m",
            "Flock, 1M",
            Workload.FLOCK.by(PHALANX, MILLION),
            OBJECTS,
            timesBaseline(7)),
        row(
            "plaza-200k",
            "Plaza, 200k",
            Workload.PLAZA.by(PHALANX, 2 * USUAL),
            OBJECTS,
            timesBaseline(3)),
        row(
            "plaza-2k",
            "Plaza, 2,000",
            Workload.PLAZA.by(PHALANX, 2_000),
            OBJECTS,
            timesBaseline(1.5)));
  }

  static List<Row> battle() {
    Case warm = Workload.BATTLE.by(PHALANX, USUAL);
    return List.of(
        row("battle-warm", "Battle, warm", warm, shown(Kind.AMOUNT)),
        row(
            "battle-step",
            "Battle on 2 threads, in a frame",
            Workload.BATTLE.by(PHALANX_THREADS, USUAL),
            FRAME),
        threaded(
            "battle-threads", "Battle on 2 threads", Workload.BATTLE, USUAL, timesBaseline(1.6)),
        row(
            "battle-cold",
            "Battle, cold",
            Workload.BATTLE_COLD.by(PHALANX, USUAL),
            Baseline.of("warm", warm),
            within(1.5)));
  }

  static List<Row> layers() {
    return List.of(
        row("hosts", "Hosts", Workload.HOSTS.by(PHALANX, USUAL), OBJECTS, timesBaseline(2)),
        row(
            "lod",
            "Levels of detail, 90% on slow ones",
            Workload.LOD.by(Side.PHALANX_LOD, USUAL),
            Baseline.of("no levels", Workload.LOD.by(PHALANX, USUAL)),
            timesBaseline(4)),
        row(
            "replication-time",
            "Replicate to 32 clients",
            Workload.REPLICATION.by(PHALANX, USUAL),
            FRAME),
        row(
            "particles",
            "Particles, 1% replaced per tick",
            Workload.PARTICLES.by(PHALANX, USUAL),
            timesBestPeer(5)));
  }
}
