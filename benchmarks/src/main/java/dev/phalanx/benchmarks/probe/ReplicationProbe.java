package dev.phalanx.benchmarks.probe;

import dev.phalanx.benchmarks.replication.ReplicationTrial;
import dev.phalanx.benchmarks.suite.Reading;
import java.util.Map;

/** Counts the bytes that a server writes per tick, to all its clients together. */
final class ReplicationProbe {
  private ReplicationProbe() {}

  static Map<Reading, Double> read(int entities, int ticks) {
    return Map.of(
        Reading.REPLICATED_AT_100K, bytes(ReplicationTrial.usual(entities), ticks),
        Reading.REPLICATED_AT_1M, bytes(ReplicationTrial.usual(10 * entities), ticks),
        Reading.REPLICATED_QUANTISED, bytes(ReplicationTrial.quantised(entities), ticks),
        Reading.REPLICATED_WIDE, bytes(ReplicationTrial.wide(entities), ticks));
  }

  private static double bytes(ReplicationTrial trial, int ticks) {
    try (trial) {
      return trial.bytesPerTick(ticks);
    }
  }
}
