package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Goal.shown;
import static dev.phalanx.benchmarks.suite.Rows.row;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_THREADS;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import java.util.List;
import java.util.Locale;

/** The rows on rollback sessions. */
final class SessionRows {
  /** A frame at 60 Hz, in microseconds. */
  private static final Goal FRAME = atMost(16_667);

  private static final Goal SHOWN = shown(Kind.AMOUNT);

  private SessionRows() {}

  /** The sizes lead up to the largest battle that fits a frame, so only the first has a target. */
  static List<Row> rollback() {
    return List.of(
        rollback(2, PHALANX, FRAME), rollback(4, PHALANX, SHOWN), rollback(6, PHALANX, SHOWN));
  }

  static List<Row> largerRollback() {
    return List.of(rollback(8, PHALANX, SHOWN), rollback(6, PHALANX_THREADS, SHOWN));
  }

  static List<Row> bytes() {
    return List.of(
        bytes("2", "2 players, an order a second", Reading.SESSION_OF_2),
        bytes("2-busy", "2 players, an order a tick", Reading.SESSION_OF_2_BUSY),
        bytes("4", "4 players, an order a second", Reading.SESSION_OF_4),
        bytes("4-busy", "4 players, an order a tick", Reading.SESSION_OF_4_BUSY));
  }

  private static Row rollback(int thousands, Side side, Goal goal) {
    boolean isThreaded = side == PHALANX_THREADS;
    return row(
        "rollback-" + (isThreaded ? "threads-" : "") + thousands + "k",
        String.format(
            Locale.ROOT,
            "Battle of %,d with an 8-tick rollback%s",
            thousands * 1000,
            isThreaded ? ", on 2 threads" : ""),
        Workload.ROLLBACK.by(side, thousands * 1000),
        goal);
  }

  private static Row bytes(String name, String title, Reading reading) {
    return row("session-bytes-" + name, "Sent per tick by a host of " + title, reading, SHOWN);
  }
}
