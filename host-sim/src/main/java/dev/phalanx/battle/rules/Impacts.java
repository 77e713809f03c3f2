package dev.phalanx.battle.rules;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Blow;
import dev.phalanx.battle.data.FlightView;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Armoury;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformView;

/** Ends flights: a missile strikes the nearest enemy, or all within its blast. */
@Processor(group = Stages.Act.class)
final class Impacts {
  private static final float HIT_RADIUS = 0.9f;

  @ForEach(parallel = true)
  void land(
      @EntityId long missile,
      SpawnedView spawned,
      FlightView flight,
      TransformView at,
      Weapon weapon,
      Army army,
      Armoury armoury,
      UnitsQuery.Near victim,
      Tick tick,
      Signals<Blow> blows,
      Signals<Play> plays,
      Commands commands) {
    if (tick.time() < spawned.since() + flight.seconds()) {
      return;
    }
    commands.add(missile, Ended.class);
    Blow blow = new Blow(weapon.damage());
    if (weapon.blast() > 0) {
      for (victim.within(at.x(), at.y(), weapon.blast()); victim.next(); ) {
        if (victim.army().index() != army.index()) {
          blows.send(victim.entity(), blow);
        }
      }
      plays.send(Entities.NONE, armoury.effects().explosion().at(Transform.at(at.x(), at.y(), 0)));
    } else if (Foes.findNearest(army, at, HIT_RADIUS, victim)) {
      blows.send(victim.entity(), blow);
    }
  }
}
