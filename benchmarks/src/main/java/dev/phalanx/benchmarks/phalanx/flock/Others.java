package dev.phalanx.benchmarks.phalanx.flock;

import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.benchmarks.game.Flock;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

@Query
@Spatial(value = Position.class, cell = Flock.SIGHT)
interface Others {
  VelocityView velocity();
}
