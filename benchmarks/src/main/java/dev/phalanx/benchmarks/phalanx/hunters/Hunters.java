package dev.phalanx.benchmarks.phalanx.hunters;

import dev.phalanx.Entities;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.HealthRef;
import dev.phalanx.benchmarks.phalanx.data.PositionLookup;
import dev.phalanx.benchmarks.phalanx.units.TargetRef;
import dev.phalanx.benchmarks.phalanx.units.Units;

@Schema(include = {Common.class, Units.class})
interface Hunters {
  /** A scan of all the hunters, since a handle in a field cannot be followed backwards. */
  @Processor
  final class Feeding {
    @ForEach(parallel = true)
    void feed(TargetRef target, HealthRef health, PositionLookup living) {
      if (target.prey() != Entities.NONE && !living.has(target.prey())) {
        target.setPrey(Entities.NONE);
        health.setValue(health.value() + 1);
      }
    }
  }
}
