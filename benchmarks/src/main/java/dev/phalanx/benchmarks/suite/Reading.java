package dev.phalanx.benchmarks.suite;

import java.util.Locale;

/** A number that is counted, or timed once, outside JMH. */
public enum Reading implements Measurement {
  ALLOCATED_PER_ENTITY,
  ALLOCATED_PER_LOOKUP,
  ALLOCATED_PER_CLASS_COMMAND,
  ALLOCATED_PER_TEMPLATE_COMMAND,
  ALLOCATED_PER_CHUNK,
  OVERHEAD_PER_ENTITY,
  ONE_ENTITY_ARCHETYPE,
  RETAINED_AT_1M,
  RETAINED_AT_10M,
  REPLICATED_AT_100K,
  REPLICATED_AT_1M,
  REPLICATED_WIDE,
  PROCESSOR_TIME,
  JAVAC_TIME;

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
    return this == PROCESSOR_TIME || this == JAVAC_TIME ? "ms" : "B";
  }
}
