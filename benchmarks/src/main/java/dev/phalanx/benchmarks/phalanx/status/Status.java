package dev.phalanx.benchmarks.phalanx.status;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.HealthRef;
import dev.phalanx.benchmarks.phalanx.units.Units;

@Schema(include = {Common.class, Units.class})
interface Status {
  @Processor(autoRegister = false)
  final class ByFragment {
    @ForEach(parallel = true)
    void hurt(HealthRef health, PoisonView poison) {
      health.setValue(health.value() - (float) poison.damage());
    }
  }

  @Processor(autoRegister = false)
  final class BySparseFragment {
    @ForEach(parallel = true)
    void hurt(HealthRef health, SparsePoisonView poison) {
      health.setValue(health.value() - (float) poison.damage());
    }
  }
}
