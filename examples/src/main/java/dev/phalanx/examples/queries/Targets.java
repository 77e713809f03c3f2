package dev.phalanx.examples.queries;

import dev.phalanx.annotations.Query;

/** The raiders that towers can see. */
@Query(all = Health.class, none = Hidden.class)
interface Targets {
  PositionView position();
}
