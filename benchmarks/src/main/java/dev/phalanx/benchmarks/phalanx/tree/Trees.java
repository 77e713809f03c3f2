package dev.phalanx.benchmarks.phalanx.tree;

import dev.phalanx.Commands;
import dev.phalanx.Hierarchy;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.PositionLookup;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.VelocityLookup;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.phalanx.units.Units;
import org.jspecify.annotations.Nullable;

@Schema(include = {Common.class, Units.class})
interface Trees {
  @Processor(autoRegister = false)
  final class PlacingAll {
    @ForEach(parallel = true)
    void place(PositionRef p, VelocityView offset, @Parent @Nullable PositionView parent) {
      p.setX(parent == null ? offset.x() : parent.x() + offset.x());
      p.setY(parent == null ? offset.y() : parent.y() + offset.y());
      p.setZ(parent == null ? offset.z() : parent.z() + offset.z());
    }
  }

  /**
   * Walks down from marked roots. A parent's change does not mark its children for {@code changed}.
   */
  @Processor(autoRegister = false)
  final class PlacingMoved {
    @ForEach(all = Moved.class)
    void place(
        @EntityId long root,
        Hierarchy links,
        PositionLookup.Writable positions,
        VelocityLookup offsets,
        Commands commands) {
      descend(root, new Position(0, 0, 0), links, positions, offsets);
      commands.remove(root, Moved.class);
    }

    private static void descend(
        long node,
        Position parent,
        Hierarchy links,
        PositionLookup.Writable positions,
        VelocityLookup offsets) {
      Velocity offset = offsets.get(node);
      Position own =
          new Position(parent.x() + offset.x(), parent.y() + offset.y(), parent.z() + offset.z());
      positions.set(node, own);
      for (long child : links.children(node)) {
        descend(child, own, links, positions, offsets);
      }
    }
  }
}
