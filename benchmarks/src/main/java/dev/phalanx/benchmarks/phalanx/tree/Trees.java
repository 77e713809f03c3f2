package dev.phalanx.benchmarks.phalanx.tree;

import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.phalanx.units.Units;
import org.jspecify.annotations.Nullable;

@Schema(
    include = {Common.class, Units.class},
    exclude = Trees.PlacingMoved.class)
interface Trees {
  @Schema(
      include = {Common.class, Units.class},
      exclude = PlacingAll.class)
  interface StillTrees {}

  @Processor
  final class PlacingAll {
    @ForEach(parallel = true)
    void place(PositionRef p, VelocityView offset, @Parent @Nullable PositionView parent) {
      placeBelow(parent, offset, p);
    }
  }

  @Processor
  final class PlacingMoved {
    @ForEach(changed = Velocity.class, parallel = true)
    void place(PositionRef p, VelocityView offset, @Parent @Nullable PositionView parent) {
      placeBelow(parent, offset, p);
    }
  }

  private static void placeBelow(
      @Nullable PositionView parent, VelocityView offset, PositionRef p) {
    p.setX(parent == null ? offset.x() : parent.x() + offset.x());
    p.setY(parent == null ? offset.y() : parent.y() + offset.y());
    p.setZ(parent == null ? offset.z() : parent.z() + offset.z());
  }
}
