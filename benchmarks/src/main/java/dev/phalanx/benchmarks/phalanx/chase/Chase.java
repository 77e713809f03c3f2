package dev.phalanx.benchmarks.phalanx.chase;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.PositionLookup;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.VelocityRef;
import dev.phalanx.benchmarks.phalanx.units.TargetView;
import dev.phalanx.benchmarks.phalanx.units.Units;
import dev.phalanx.benchmarks.trial.Inputs;

@Schema(include = {Common.class, Units.class})
interface Chase {
  @Processor
  final class Steering {
    @ForEach(parallel = true)
    void steer(PositionView p, VelocityRef v, TargetView target, PositionLookup positions) {
      long prey = target.prey();
      v.setX(v.x() + (positions.x(prey) - p.x()) * Inputs.DELTA);
      v.setY(v.y() + (positions.y(prey) - p.y()) * Inputs.DELTA);
      v.setZ(v.z() + (positions.z(prey) - p.z()) * Inputs.DELTA);
    }
  }
}
