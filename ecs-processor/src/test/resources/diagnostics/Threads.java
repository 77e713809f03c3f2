package demo;

import dev.phalanx.*;
import dev.phalanx.annotations.*;
import java.util.*;
import java.util.concurrent.atomic.*;

@Fragment record Heat(int value) {}
@Fragment @Transient record Cache(int value) {} // PX110

enum Season { DRY, WET }
record Rates(float low, String name, Season season, Rates next) {}
record Pair<T>(T first, T second) {}
@Concurrent class Table { int[] cells; }
class Counting { int seen; }

@Subsystem class Fixed { static final int MOST = 3; final Rates rates = null; final Pair<String> names = null; final Table table = null; }
@Subsystem @Concurrent class Trusted { int total; }
@Subsystem class PartlyTrusted { @Concurrent int total; @Concurrent final AtomicLong hits = new AtomicLong(); }
@Subsystem class Stats { long total; }
@Subsystem class Log { final List<String> lines = new ArrayList<>(); }
@Subsystem class Pairs { final Pair<int[]> arrays = null; }
@Subsystem class Dice extends Random {}
@Subsystem interface Input {}
@Subsystem @Concurrent interface Terrain {}

@Processor class Takers {
  @ForEach(parallel = true) void safe(HeatView heat, Fixed a, Trusted b, PartlyTrusted c, Terrain d) {}
  @ForEach(parallel = true) void stats(HeatView heat, Stats stats) {} // PX304
  @ForEach(parallel = true) void both(HeatView heat, Log log, Stats stats) {} // PX304
  @ForEach(parallel = true) void pairs(HeatView heat, Pairs pairs) {} // PX304
  @ForEach(parallel = true) void dice(HeatView heat, Dice dice) {} // PX304
  @ForEach(parallel = true) void input(HeatView heat, Input input) {} // PX304
  @ForEach(parallel = true, chunkFilter = "accepts") void filtered(HeatView heat) {}
  @ForEach void serial(HeatView heat, Stats stats) {}
  boolean accepts(Stats stats) { return true; }
}
@Processor class Static { static long all; @ForEach(parallel = true) void look(HeatView heat) {} } // PX304
@Processor class Heir extends Counting { @ForEach(parallel = true) void look(HeatView heat) {} } // PX304
@Processor class Holder { HeatLookup lookup; @ForEach(parallel = true) void look(HeatView heat) {} } // PX304
@Processor @Concurrent class Careful extends Counting { @ForEach(parallel = true) void look(HeatView heat) {} }
@Processor @SuppressWarnings("PX304") class Resigned { int seen; @ForEach(parallel = true) void look(HeatView heat) {} }
