package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Spatial;

/**
 * The pedestrians, by place. Neighbours need only each other's offsets, so it names no fragment.
 */
@Query(all = Gait.class)
@Spatial(value = Position.class, cell = Crowd.CELL)
interface Crowd {
  float CELL = 2 * Steering.PERSONAL_SPACE;
}
