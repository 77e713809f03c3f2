package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Spatial;

/** All that can be seen in a zone, ghosts included. */
@Query(all = Walker.class)
@Spatial(value = Position.class, cell = 2 * Walking.SIGHT)
interface Walkers {
  PositionRef position();
}
