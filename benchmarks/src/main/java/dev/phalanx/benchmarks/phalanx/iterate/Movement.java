package dev.phalanx.benchmarks.phalanx.iterate;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

@Processor
final class Movement {
  @ForEach
  void move(PositionRef position, VelocityView velocity, Tick tick) {
    Motion.step(position, velocity, tick);
  }
}
