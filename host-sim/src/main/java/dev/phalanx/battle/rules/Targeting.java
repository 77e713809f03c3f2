package dev.phalanx.battle.rules;

import dev.phalanx.Entities;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.QuarryRef;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.TransformView;

/** Now and then, looks for the nearest foe of each agent that has no target in reach. */
@Processor(group = Stages.Decide.class)
final class Targeting {
  private static final int SHIFTS_PER_SEARCH = 6;
  private static final float MARGIN = 0.01f;

  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  @ForEach(parallel = true, chunkFilter = "isOn")
  void look(
      @EntityId long agent,
      TransformView at,
      QuarryRef quarry,
      UnitType type,
      Army army,
      UnitsQuery.Near foe,
      Tick tick) {
    boolean maySearch =
        (Long.hashCode(agent) + tick.index() / Shift.COUNT) % SHIFTS_PER_SEARCH == 0;
    if (maySearch && (quarry.entity() == Entities.NONE || quarry.distance() > type.standOff())) {
      // No better target is farther off than the present one.
      float radius =
          quarry.entity() == Entities.NONE
              ? type.sight()
              : Math.min(type.sight(), quarry.distance() + MARGIN);
      if (Foes.findNearest(army, at, radius, foe)) {
        // A write of the same value would still consult the index.
        if (foe.entity() != quarry.entity()) {
          quarry.setEntity(foe.entity());
        }
        Tracking.measure(quarry, foe.dx(), foe.dy());
      } else {
        quarry.setEntity(Entities.NONE);
      }
    }
  }
}
