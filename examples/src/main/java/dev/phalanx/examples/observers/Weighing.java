package dev.phalanx.examples.observers;

import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

/** Keeps a total without a loop. An overwrite is not observed, so weights here never change. */
@Processor
class Weighing {
  @OnAdd(Weight.class)
  void load(WeightView weight, @Write Scales scales) {
    scales.kilos += weight.kilos();
  }

  @OnRemove(Weight.class)
  void unload(WeightView weight, @Write Scales scales) {
    scales.kilos -= weight.kilos();
  }
}
