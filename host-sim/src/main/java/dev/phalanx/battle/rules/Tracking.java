package dev.phalanx.battle.rules;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Fallen;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.HealthView;
import dev.phalanx.battle.data.QuarryIndex;
import dev.phalanx.battle.data.QuarryLookup;
import dev.phalanx.battle.data.QuarryRef;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.TransformLookup;
import dev.phalanx.host.space.TransformView;

/** Keeps each agent's eye on its target. */
@Processor(group = Stages.Sense.class)
final class Tracking {
  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  // A unit is no target once it falls, half a second before it is destroyed and onGone would act.
  @ForEach(changed = Health.class)
  void forgetFallen(
      @EntityId long unit,
      HealthView health,
      QuarryIndex hunters,
      QuarryLookup.Writable quarries,
      Commands commands) {
    if (health.points() <= 0) {
      commands.add(unit, Fallen.class);
      hunters.forEachWithEntity(unit, hunter -> quarries.setEntity(hunter, Entities.NONE));
    }
  }

  @ForEach(parallel = true, chunkFilter = "isOn")
  void watch(TransformView at, QuarryRef quarry, TransformLookup places) {
    long target = quarry.entity();
    if (target != Entities.NONE) {
      measure(quarry, places.x(target) - at.x(), places.y(target) - at.y());
    }
  }

  /** Notes the way to the target. */
  static void measure(QuarryRef quarry, float dx, float dy) {
    quarry.setDx(dx);
    quarry.setDy(dy);
    quarry.setDistance(Headings.length(dx, dy));
  }
}
