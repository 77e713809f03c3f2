package dev.phalanx.benchmarks.phalanx.replace;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.phalanx.units.Units;
import java.util.List;

@Schema(include = {Common.class, Units.class})
interface Replace {
  List<Class<?>> MARKS = List.of(A.class, B.class, C.class, D.class, E.class, F.class);

  @Tag
  interface A {}

  @Tag
  interface B {}

  @Tag
  interface C {}

  @Tag
  interface D {}

  @Tag
  interface E {}

  @Tag
  interface F {}

  @Processor
  final class Moving {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }
}
