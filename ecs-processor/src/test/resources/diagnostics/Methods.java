package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Fragment record Heat(int value) {}
@Fragment(presentation = true) record Glow(int value) {}
@Tag interface Cold {}
@Tag(sparse = true) interface Lit {}
@SharedFragment record Kit(int id) {}
@SharedFragment class Team {}
@ChunkFragment class Lod {}
@Subsystem class Grid {}
@Subsystem(presentation = true) class Screen {}
@Signal record Ping() {}
class Sum implements Local { public void reset() {} }

@Processor class Empty {} // PX121
class Plain { @ForEach void run(HeatView heat) {} } // PX122
@Processor class Shapes {
  @Execute private void hidden() {} // PX123
  @Execute static void shared() {} // PX123
  @Execute <T> void generic() {} // PX123
  @Execute int answer() { return 42; } // PX123
  @Execute @ForEach void both() {} // PX104
  @Execute @Write void marked(Grid grid) {} // PX110
}
abstract class Vague implements Local {}
@Processor class Parameters {
  @ForEach void unknown(
      Heat heat, // PX124
      Cold cold, // PX124
      long entity, // PX124
      float delta, // PX124
      World world, // PX124
      Signals<String> strings, // PX124
      Vague vague) {} // PX105
  @ForEach void marks(
      @Write HeatView heat, // PX110
      @Write Kit kit, // PX110
      @IfPresent Grid grid, // PX110
      @Parent HeatRef parent, // PX110
      @EntityId Tick tick) {} // PX110
  @ForEach void row(
      HeatColumns heat, // PX125
      Chunk chunk, // PX125
      Ping ping) {} // PX125
  @ForEachChunk void chunk(
      HeatRef heat, // PX125
      @EntityId long entity, // PX125
      @Parent HeatView parent) {} // PX125
  @Execute void once(Team team) {} // PX125
  @OnAdd(Cold.class) void observe(Sum sum) {} // PX125
  @ForEach void twice(
      HeatView read,
      HeatRef write) {} // PX126
}
@Processor class Filters {
  @ForEach(all = Grid.class) void notPart() {} // PX113
  @ForEach(changed = Cold.class) void notData() {} // PX113
  @OnAdd(Ping.class) void notObservable() {} // PX113
  @ForEach(none = Heat.class) void never(HeatView heat) {} // PX127
  @ForEach(any = Cold.class, none = Cold.class) void neither() {} // PX127
  @OnRemove(value = Cold.class, none = Cold.class) void unseen() {} // PX127
  @ForEach(any = {Heat.class, Cold.class}) void either(
      HeatView heat) {} // PX128
  @ForEachChunk(none = Lit.class) void sparse(Chunk chunk) {} // PX129
  @ForEach(chunkFilter = "typo") void missing() {} // PX130
  @ForEach(chunkFilter = "count") void first() {}
  @ForEach(chunkFilter = "count") void second() {}
  int count() { return 0; } // PX130
  @ForEach(chunkFilter = "test") void third() {}
  boolean test(@Write Lod lod) { return true; } // PX130
  @OnSignal void deaf(HeatView heat) {} // PX131
}
@Processor class Gathering {
  @Execute void early(Locals<Sum> sums) {} // PX132
  @ForEach void fill(Sum sum) {}
  @ForEach(parallel = true) void spread(Locals<Sum> sums) {} // PX132
  @Execute void late(Locals<Sum> sums) {}
}
@Query interface Odd {
  HeatView at(int row); // PX133
  int count(); // PX133
  HeatLookup lookup(); // PX133
  HeatView entity(); // PX133
  HeatView heat();
  HeatRef again(); // PX126
}
@Query(all = Cold.class, none = Cold.class) interface Nobody {} // PX127
