package dev.phalanx.examples.signals;

import dev.phalanx.Signals;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;

/** Every transition is a signal's receiver, so a quiet tick costs nothing here. */
@Processor(before = Walking.class)
class Transitions {
  private static final double PANIC_SECONDS = 2;

  /** First, so that a siren in the very tick that a panic ends starts a new one. */
  @OnSignal
  void calmDown(
      CalmDown signal, @EntityId long entity, MoodRef mood, Signals<StateChanged> changes) {
    mood.setState(State.STROLLING);
    changes.send(entity, new StateChanged(State.STROLLING));
  }

  @OnSignal
  void flee(
      Siren siren,
      @EntityId long entity,
      PositionView position,
      MoodRef mood,
      Signals<CalmDown> timer,
      Signals<StateChanged> changes) {
    if (Math.abs(position.x() - siren.x()) > siren.range()) {
      return;
    }
    if (mood.state() == State.FLEEING) {
      timer.cancel(mood.ticket());
    } else {
      mood.setState(State.FLEEING);
      changes.send(entity, new StateChanged(State.FLEEING));
    }
    mood.setTicket(timer.sendAfter(entity, new CalmDown(), PANIC_SECONDS));
  }
}
