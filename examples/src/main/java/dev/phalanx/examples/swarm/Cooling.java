package dev.phalanx.examples.swarm;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

@Processor(after = Ignition.class)
class Cooling {
  private static final float RATE = 12;

  @ForEach(parallel = true)
  void cool(HeatRef heat, Tick tick) {
    heat.setValue(heat.value() / (1 + RATE * tick.delta()));
  }
}
