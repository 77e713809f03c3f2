package dev.phalanx.battle.rules;

import dev.phalanx.Entities;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.HealthLookup;
import dev.phalanx.battle.data.QuarryRef;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.TransformLookup;
import dev.phalanx.host.space.TransformView;

/** Keeps each agent's eye on its target, and looks for a nearer one while that is out of reach. */
@Processor(group = Stages.Decide.class)
final class Targeting {
  private static final int SHIFTS_PER_SEARCH = 6;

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
      TransformLookup places,
      HealthLookup healths,
      Battlefield field,
      Tick tick) {

    long target = quarry.entity();
    if (!healths.has(target) || healths.points(target) <= 0) {
      target = Entities.NONE;
    }
    boolean maySearch =
        (Long.hashCode(agent) + tick.index() / Shift.COUNT) % SHIFTS_PER_SEARCH == 0;
    if (maySearch && (target == Entities.NONE || quarry.distance() > type.standOff())) {
      target = field.grid().nearest(at.x(), at.y(), type.sight(), army.foes());
    }
    quarry.setEntity(target);
    if (target != Entities.NONE) {
      quarry.setDx(places.x(target) - at.x());
      quarry.setDy(places.y(target) - at.y());
      quarry.setDistance(Headings.length(quarry.dx(), quarry.dy()));
    }
  }
}
