package dev.phalanx.benchmarks.probe;

import dev.phalanx.benchmarks.suite.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Takes a group of readings. Each is run in a JVM of its own. */
public enum Probe {
  ALLOCATION,
  MEMORY,
  MEMORY_AT_10M,
  REPLICATION,
  DEBUGGER,
  SESSION,
  COMPILATION;

  /** Returns the probe that takes a reading. */
  public static Probe of(Reading reading) {
    return switch (reading) {
      case ALLOCATED_PER_ENTITY,
          ALLOCATED_PER_LOOKUP,
          ALLOCATED_PER_BIRD,
          ALLOCATED_PER_PEDESTRIAN,
          ALLOCATED_PER_CLASS_COMMAND,
          ALLOCATED_PER_TEMPLATE_COMMAND,
          ALLOCATED_PER_CHUNK ->
          ALLOCATION;
      case OVERHEAD_PER_ENTITY,
          ONE_ENTITY_ARCHETYPE,
          RETAINED_AT_1M,
          WATCHER_PER_ENTITY,
          SPARSE_PER_HOLDER,
          INDEX_PER_ENTITY ->
          MEMORY;
      case RETAINED_AT_10M -> MEMORY_AT_10M;
      case REPLICATED_AT_100K, REPLICATED_AT_1M, REPLICATED_QUANTISED, REPLICATED_WIDE ->
          REPLICATION;
      case BATTLE_ALONE,
          BATTLE_ALONE_AGAIN,
          BATTLE_WITH_DEBUGGER,
          BATTLE_WITH_PAGE,
          BATTLE_UNRECORDED,
          BATTLE_RECORDED ->
          DEBUGGER;
      case SESSION_OF_2, SESSION_OF_2_BUSY, SESSION_OF_4, SESSION_OF_4_BUSY -> SESSION;
      case PROCESSOR_TIME, JAVAC_TIME -> COMPILATION;
    };
  }

  /**
   * Takes the readings at their stated sizes divided by a number, which is 1 outside tests. A probe
   * that repeats itself does so in proportion to the suite's rounds.
   */
  public Map<Reading, Double> read(int divisor, int rounds, Path scratch) throws IOException {
    return switch (this) {
      case ALLOCATION -> AllocationProbe.read(100_000 / divisor);
      case MEMORY -> MemoryProbe.read(1_000_000 / divisor);
      case MEMORY_AT_10M ->
          Map.of(Reading.RETAINED_AT_10M, MemoryProbe.perEntity(10_000_000 / divisor));
      case REPLICATION -> ReplicationProbe.read(100_000 / divisor, 512 / divisor);
      case DEBUGGER -> DebuggerProbe.read(100_000 / divisor, Math.max(1, 12 * rounds / divisor));
      case SESSION -> SessionProbe.read(3_600 / divisor);
      case COMPILATION -> CompilationProbe.read(scratch, 300 / divisor, 200 / divisor);
    };
  }
}
