package dev.phalanx.battle.rules;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Blow;
import dev.phalanx.battle.data.QuarryView;
import dev.phalanx.battle.data.ReloadRef;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.Weapon;
import dev.phalanx.battle.scenario.Armoury;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.BehaviourView;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.TransformView;

/** Strikes or shoots at a target that is in range. */
@Processor(group = Stages.Act.class)
final class Fighting {
  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  @ForEach(parallel = true, chunkFilter = "isOn")
  void attack(
      @EntityId long agent,
      TransformView at,
      BehaviourView behaviour,
      QuarryView quarry,
      ReloadRef reload,
      Weapon weapon,
      Army army,
      Armoury armoury,
      Battlefield field,
      Tick tick,
      Signals<Blow> blows,
      Signals<Play> plays) {
    if (tick.time() < reload.readyAt()
        || quarry.distance() > weapon.range()
        || behaviour.state() != BehaviourState.ATTACKING) {
      return;
    }
    float luck = field.dice().roll(agent, tick.index());
    if (reload.readyAt() == 0) {
      // A first wait of any length keeps whole armies from striking in the same tick.
      reload.setReadyAt(tick.time() + weapon.period() * luck);
      return;
    }
    reload.setReadyAt(tick.time() + weapon.period() * (0.75f + luck / 2));
    if (weapon.blast() > 0) {
      plays.send(agent, armoury.shot(army, weapon));
    } else if (weapon.shoots()) {
      // No muzzle flash has to follow an archer, and a host at an anchor costs no lookups.
      plays.send(Entities.NONE, armoury.shot(army, weapon).at(at.get()));
    } else {
      blows.send(quarry.entity(), new Blow(weapon.damage() * (0.5f + luck)));
    }
  }
}
