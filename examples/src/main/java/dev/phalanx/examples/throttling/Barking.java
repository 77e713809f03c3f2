package dev.phalanx.examples.throttling;

import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;

@Processor
class Barking {
  private static final double PAUSE_SECONDS = 2;

  /** Signals are never merged, so the receiver keeps the time of its last answer. */
  @OnSignal
  void hear(Knock knock, @EntityId long dog, PatienceRef patience, Tick tick, Signals<Bark> barks) {
    patience.setKnocks(patience.knocks() + 1);
    if (tick.time() >= patience.quietUntil()) {
      barks.send(dog, new Bark(patience.knocks()));
      patience.set(new Patience(tick.time() + PAUSE_SECONDS, 0));
    }
  }
}
