package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;

@Fragment record Heat(int value) {}
@Fragment(sparse = true) record Poison(int dose) {}
@Tag interface Cold {}
@Tag interface Wet {}
class WetLookup {}
@SharedFragment class Team {}

@Query(all = Poison.class) interface Sick { HeatView heat(); }
class Sum implements Local { public void reset() {} }

@Processor
class Chunks {
  @ForEachChunk(all = Poison.class) void all(Chunk chunk) {} // PX129
  @ForEachChunk(any = {Cold.class, Poison.class}) void any(Chunk chunk) {} // PX129
  @ForEachChunk(none = Poison.class) void none(Chunk chunk) {} // PX129
  @ForEachChunk(changed = Poison.class) void changed(Chunk chunk) {} // PX129
  @ForEachChunk void ref(@IfPresent PoisonRef poison) {} // PX129
  @ForEach(parallel = true, none = Poison.class) void race(HeatRef heat, SickQuery sick) {} // PX301
  @ForEach(parallel = true) void spread(PoisonRef poison, PoisonLookup others) {} // PX301
}

@Processor
class Lookups {
  @ForEach(parallel = true) void ask(HeatRef heat, ColdLookup cold, TeamLookup teams, Entities entities) {}
  @Execute void own(WetLookup wet) {} // PX124
  @Execute void write(@Write TeamLookup teams) {} // PX110
  @Execute void twice(ColdLookup one, ColdLookup other) {} // PX126
}

@Processor
class Observers {
  @OnEnter(none = Poison.class) void never(PoisonView poison) {} // PX127
  @OnEnter void chunks(HeatColumns heat) {} // PX125
  @OnExit void parent(@Parent HeatView up) {} // PX125
  @OnExit void local(Sum sum) {} // PX125
  @OnEnter @OnExit void both(HeatView heat) {} // PX104
  @OnEnter void everyone(@EntityId long self) {}
}
