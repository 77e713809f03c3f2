package dev.phalanx.benchmarks.phalanx.changes;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.HealthView;
import dev.phalanx.benchmarks.phalanx.units.ExtraRef;
import dev.phalanx.benchmarks.phalanx.units.Units;

@Schema(include = {Common.class, Units.class})
interface Changes {
  @Processor
  final class HealthBars {
    @ForEach(changed = Health.class, parallel = true)
    void update(HealthView health, ExtraRef extra) {
      extra.setA(Script.loss(health.value()));
    }
  }
}
