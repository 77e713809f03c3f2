package dev.phalanx.examples.plaza;

import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Calls out to passers-by. The stalls do the searching, since there are fewer of them. */
@Processor(before = Reactions.class)
class Hawking {
  private static final Pitch PITCH = new Pitch();

  @ForEach(parallel = true, all = Stall.class)
  void call(PositionView p, CrowdQuery.Near near, Tick tick, Signals<Pitch> pitches) {
    if (tick.index() % Pitch.TICKS_APART == 0) {
      for (near.within(p.x(), p.y(), Pitch.REACH); near.next(); ) {
        pitches.send(near.entity(), PITCH);
      }
    }
  }
}
