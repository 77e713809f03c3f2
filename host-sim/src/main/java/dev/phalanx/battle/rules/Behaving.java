package dev.phalanx.battle.rules;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.battle.data.QuarryView;
import dev.phalanx.battle.data.Shift;
import dev.phalanx.battle.data.StateTimerRef;
import dev.phalanx.battle.data.UnitType;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.BehaviourRef;
import dev.phalanx.host.config.BehaviourState;

/**
 * Moves agents from state to state. Only being hit and dying begin elsewhere, in {@link Wounding}.
 */
@Processor(group = Stages.Decide.class, after = Targeting.class)
final class Behaving {
  private static final float WAKING_DISTANCE = 6;

  boolean isOn(Shift shift, Tick tick) {
    return shift.isOn(tick);
  }

  @ForEach(parallel = true, chunkFilter = "isOn")
  void advance(
      @EntityId long agent,
      BehaviourRef behaviour,
      StateTimerRef timer,
      QuarryView quarry,
      UnitType type,
      Tick tick,
      Commands commands) {

    BehaviourState state = behaviour.state();
    boolean hasTarget = quarry.entity() != Entities.NONE;
    boolean isWoken =
        state == BehaviourState.SLEEPING && hasTarget && quarry.distance() < WAKING_DISTANCE;
    if (tick.time() < timer.endsAt() && !isWoken) {
      return;
    }
    if (state == BehaviourState.DYING) {
      commands.destroy(agent);
    } else if (state == BehaviourState.APPEARING && type.sleep() > 0) {
      behaviour.setState(BehaviourState.SLEEPING);
      timer.setEndsAt(tick.time() + type.sleep());
    } else {
      behaviour.setState(hasTarget ? BehaviourState.ATTACKING : BehaviourState.PATROLLING);
      timer.setEndsAt(0);
    }
  }
}
