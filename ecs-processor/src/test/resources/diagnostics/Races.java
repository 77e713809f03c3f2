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

@Query interface Warm { HeatView heat(); }
@Query(all = Cold.class) interface Chilled { HeatView heat(); }
@Query(all = Lit.class) interface Shining { HeatView heat(); }
@Query interface Stoked { HeatRef heat(); }
@Query interface Lods { Lod lod(); }
@Query interface Glowing { GlowView glow(); }

@Processor class Racy {
  final int limit = 3;
  @ForEach(parallel = true) void lookup(HeatRef heat, HeatLookup others) {} // PX301
  @ForEach(parallel = true) void query(HeatRef heat, WarmQuery others) {} // PX301
  @ForEach(parallel = true, none = Lit.class) void sparse(HeatRef heat, ShiningQuery others) {} // PX301
  @ForEachChunk(parallel = true) void chunks(@Write Lod lod, LodsQuery others) {} // PX301
  @ForEach(parallel = true, none = Cold.class) void disjoint(HeatRef heat, ChilledQuery others) {}
  @ForEach(parallel = true) void parent(HeatRef heat, @Parent HeatView parent) {}
  @ForEach(parallel = true) void writes(
      HeatLookup.Writable others, // PX302
      StokedQuery stoked, // PX302
      Reservations reservations, // PX302
      @Write Team team, // PX302
      @Write Grid grid, // PX302
      @Write Lod lod) {} // PX302
}
@Processor class Simulation {
  @ForEach void reach(
      GlowView glow, // PX311
      GlowLookup glows, // PX311
      @Parent GlowView parent, // PX311
      GlowingQuery glowing, // PX311
      Screen screen) {} // PX311
  @ForEach(changed = Glow.class) void changed() {} // PX311
  @OnAdd(Heat.class) void observe(GlowRef glow) {} // PX311
  @ForEach(all = Glow.class) void filter() {}
}
@Processor(presentation = true) class Drawing {
  @ForEach void fine(GlowRef glow, HeatView heat, Grid grid, @Write Screen screen) {}
  @ForEach void write(
      HeatRef heat, // PX312
      StokedQuery stoked, // PX312
      @Write Grid grid, // PX312
      Commands commands, // PX312
      Reservations reservations, // PX312
      Signals<Ping> pings) {} // PX312
  @OnAdd(Glow.class) void observe(Commands commands) {} // PX312
}
@Processor(presentation = true, flushAfter = true) class Flushing { @Execute void run() {} } // PX312
