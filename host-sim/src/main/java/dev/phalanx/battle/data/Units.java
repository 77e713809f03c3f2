package dev.phalanx.battle.data;

import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.space.Transform;

/** The living agents that stand on the field, by place. Riders and turrets are not among them. */
@Query(
    all = Health.class,
    none = {Spawned.class, Flight.class, Fallen.class})
@Spatial(value = Transform.class, cell = 2.5f)
public interface Units {
  Army army();
}
