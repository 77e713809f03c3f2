package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Spatial;

/** What a boid sees of its neighbours. */
@Query
@Spatial(value = Position.class, cell = Rules.SIGHT)
interface Birds {
  VelocityView velocity();

  Species species();
}
