package dev.phalanx.benchmarks.suite;

import java.util.Locale;

/** A number that is counted or timed outside JMH. */
public enum Reading implements Measurement {
  ALLOCATED_PER_ENTITY,
  ALLOCATED_PER_LOOKUP,
  ALLOCATED_PER_BIRD,
  ALLOCATED_PER_PEDESTRIAN,
  ALLOCATED_PER_CLASS_COMMAND,
  ALLOCATED_PER_TEMPLATE_COMMAND,
  ALLOCATED_PER_CHUNK,
  OVERHEAD_PER_ENTITY,
  ONE_ENTITY_ARCHETYPE,
  WATCHER_PER_ENTITY,
  SPARSE_PER_HOLDER,
  INDEX_PER_ENTITY,
  RETAINED_AT_1M,
  RETAINED_AT_10M,
  REPLICATED_AT_100K,
  REPLICATED_AT_1M,
  REPLICATED_QUANTISED,
  REPLICATED_WIDE,
  BATTLE_ALONE("ms"),
  BATTLE_ALONE_AGAIN("ms"),
  BATTLE_WITH_DEBUGGER("ms"),
  BATTLE_WITH_PAGE("ms"),
  BATTLE_UNRECORDED("ms"),
  BATTLE_RECORDED("ms"),
  SESSION_OF_2,
  SESSION_OF_2_BUSY,
  SESSION_OF_4,
  SESSION_OF_4_BUSY,
  PROCESSOR_TIME("ms"),
  JAVAC_TIME("ms");

  private final String unit;

  Reading() {
    this("B");
  }

  Reading(String unit) {
    this.unit = unit;
  }

  @Override
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Side side() {
    return Side.PHALANX;
  }

  @Override
  public String unit() {
    return unit;
  }
}
