package dev.phalanx.battle.rules;

import dev.phalanx.Commands;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.LootView;
import dev.phalanx.battle.data.Pickup;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.host.Stages;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.TransformView;

/**
 * Gives loot to the nearest unit that passes. The loot does the looking, since there is less of it.
 */
@Processor(group = Stages.Act.class)
final class Looting {
  private static final float REACH = 0.9f;
  private static final int TICKS_PER_LOOK = 16;
  private static final float SETTLING_SECONDS = 1.5f;

  @ForEach(parallel = true)
  void offer(
      @EntityId long item,
      LootView loot,
      SpawnedView spawned,
      TransformView at,
      UnitsQuery.Near finder,
      Tick tick,
      Signals<Pickup> pickups,
      Commands commands) {
    if ((Long.hashCode(item) + tick.index()) % TICKS_PER_LOOK != 0
        || tick.time() < spawned.since() + SETTLING_SECONDS) {
      return;
    }
    finder.nearest(at.x(), at.y(), REACH, 1);
    if (finder.next()) {
      pickups.send(finder.entity(), new Pickup(loot.healing()));
      commands.add(item, Ended.class);
    }
  }
}
