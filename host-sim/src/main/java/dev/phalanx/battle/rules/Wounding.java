package dev.phalanx.battle.rules;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Blow;
import dev.phalanx.battle.data.HealthRef;
import dev.phalanx.battle.data.Pickup;
import dev.phalanx.battle.data.Score;
import dev.phalanx.battle.data.StateTimerRef;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.battle.scenario.Armoury;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.BehaviourRef;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.TransformView;

/**
 * Applies this step's pickups and blows. Signals bring them here in one order at any thread count.
 */
@Processor(group = Stages.Act.class)
final class Wounding {
  private static final float REELING_SECONDS = 0.15f;
  private static final float DYING_SECONDS = 0.5f;

  @OnSignal
  void heal(
      Pickup pickup,
      @EntityId long unit,
      HealthRef health,
      UnitType type,
      Armoury armoury,
      @Write Score score,
      Signals<Play> plays) {
    score.pickups++;
    health.setPoints(Math.min(type.health(), health.points() + pickup.healing()));
    plays.send(unit, armoury.effects().heal());
  }

  @OnSignal
  void suffer(
      Blow blow,
      @EntityId long unit,
      HealthRef health,
      BehaviourRef behaviour,
      StateTimerRef timer,
      TransformView at,
      Army army,
      Armoury armoury,
      @Write Score score,
      Tick tick,
      Signals<Play> plays) {
    if (health.points() <= 0) {
      return;
    }
    score.blows++;
    health.setPoints(health.points() - blow.damage());
    if (health.points() > 0) {
      behaviour.setState(BehaviourState.HIT);
      timer.setEndsAt(tick.time() + REELING_SECONDS);
      plays.send(Entities.NONE, armoury.effects().spark().at(at.get()));
      return;
    }
    score.fallen++;
    behaviour.setState(BehaviourState.DYING);
    timer.setEndsAt(tick.time() + DYING_SECONDS);
    plays.send(Entities.NONE, armoury.corpse(army).at(at.get()));
    plays.send(Entities.NONE, armoury.effects().drop().at(at.get()));
  }
}
