package dev.phalanx.examples.shared;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

@Processor
class Foraging {
  @ForEach(parallel = true)
  void gather(LoadRef load, Breed breed) {
    load.setNectar(load.nectar() + breed.nectarPerTrip());
  }

  /** Many bees write one hive, so the compiler would refuse to make this parallel. */
  @ForEach
  void deliver(LoadRef load, @Write Hive hive) {
    hive.honey += load.nectar();
    load.setNectar(0);
  }
}
