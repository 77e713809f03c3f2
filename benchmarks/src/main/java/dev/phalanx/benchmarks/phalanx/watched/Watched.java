package dev.phalanx.benchmarks.phalanx.watched;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

/** Moves every entity, and watches the positions. */
@Schema(include = Common.class)
public interface Watched {
  /** Writes every position. */
  @Processor
  final class Moving {
    @ForEach
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  /** Catches up in every tick and does nothing, so that the tick pays for the tracking alone. */
  @Processor
  final class Watching {
    @ForEach(changed = Position.class)
    void watch() {}
  }
}
