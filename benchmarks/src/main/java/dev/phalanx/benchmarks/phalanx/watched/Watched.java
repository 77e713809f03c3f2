package dev.phalanx.benchmarks.phalanx.watched;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.PositionView;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

@Schema(include = Common.class)
interface Watched {
  @Processor
  final class Moving {
    @ForEach
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  /** Run by hand, so that a tick pays for keeping the marks and not for the watcher's own loop. */
  @Processor(autoRegister = false)
  final class Watching {
    float furthest;

    @ForEach(changed = Position.class)
    void watch(PositionView position) {
      furthest = Math.max(furthest, position.x());
    }
  }
}
