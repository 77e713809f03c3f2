package dev.phalanx.benchmarks.phalanx.fusion;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;

@Schema(include = Common.class)
interface Fusion {
  @Processor
  final class Pass1 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass1.class)
  final class Pass2 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass2.class)
  final class Pass3 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass3.class)
  final class Pass4 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass4.class)
  final class Pass5 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass5.class)
  final class Pass6 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass6.class)
  final class Pass7 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass7.class)
  final class Pass8 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass8.class)
  final class Pass9 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor(after = Pass9.class)
  final class Pass10 {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }
}
