package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Query;

/** The entities that have a health. */
@Query
public interface Living {
  HealthView health();
}
