package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Query;

/** The entities that move. */
@Query
public interface Bodies {
  PositionView position();

  VelocityView velocity();
}
