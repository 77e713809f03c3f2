package dev.phalanx.benchmarks.suite;

import static dev.phalanx.benchmarks.suite.Goal.atMost;
import static dev.phalanx.benchmarks.suite.Goal.shown;
import static dev.phalanx.benchmarks.suite.Goal.timesBaseline;
import static dev.phalanx.benchmarks.suite.Goal.timesBestPeer;
import static dev.phalanx.benchmarks.suite.Goal.within;
import static dev.phalanx.benchmarks.suite.Side.ARRAYS;
import static dev.phalanx.benchmarks.suite.Side.ARRAYS_CHUNKED;
import static dev.phalanx.benchmarks.suite.Side.PHALANX;
import static dev.phalanx.benchmarks.suite.Side.PHALANX_THREADS;
import static dev.phalanx.benchmarks.suite.Workload.ADD_REMOVE;
import static dev.phalanx.benchmarks.suite.Workload.COMPUTE;
import static dev.phalanx.benchmarks.suite.Workload.ITERATE;

import dev.phalanx.benchmarks.suite.Goal.Kind;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.List;
import java.util.stream.Stream;

/** Every row and every target. */
public final class Suite {
  private static final int USUAL = 100_000;
  private static final int MILLION = 1_000_000;

  /** No allocation: an object is 16 B or more, and a tick's fixed cost is spread over the rest. */
  private static final Goal NONE = atMost(0.5);

  public static final List<Row> ROWS =
      Stream.of(
              iteration(),
              access(),
              structure(),
              scheduling(),
              snapshots(),
              hosts(),
              battle(),
              debugger(),
              crowds(),
              replication(),
              scale(),
              allocation(),
              footprint())
          .flatMap(List::stream)
          .toList();

  private Suite() {}

  private static List<Row> iteration() {
    Case fresh = ITERATE.by(PHALANX, USUAL);
    return List.of(
        row(
            "iterate-10k",
            "Iterate, 10k",
            ITERATE.by(PHALANX, 10_000),
            ARRAYS,
            within(1.1),
            shown(Kind.BEATS_PEERS)),
        row("iterate-100k", "Iterate, 100k", fresh, ARRAYS, within(1.1), timesBestPeer(10)),
        row(
            "iterate-1m",
            "Iterate, 1M",
            ITERATE.by(PHALANX, MILLION),
            ARRAYS_CHUNKED,
            within(1.1),
            shown(Kind.BEATS_PEERS)),
        row(
            "iterate-10k-chunks",
            "Iterate, 10k, beside chunks",
            ITERATE.by(PHALANX, 10_000),
            ARRAYS_CHUNKED,
            shown(Kind.NEAR_BASELINE)),
        row(
            "iterate-100k-chunks",
            "Iterate, 100k, beside chunks",
            fresh,
            ARRAYS_CHUNKED,
            shown(Kind.NEAR_BASELINE)),
        row(
            "iterate-1m-whole",
            "Iterate, 1M, beside whole arrays",
            ITERATE.by(PHALANX, MILLION),
            ARRAYS,
            shown(Kind.NEAR_BASELINE)),
        row(
            "vectorised",
            "Gain from vectorisation, 10k",
            ITERATE.by(PHALANX, 10_000),
            Side.PHALANX_SCALAR,
            shown(Kind.BEATS_BASELINE)),
        row(
            "vectorised-off",
            "Iterate, 10k, both not vectorised",
            ITERATE.by(Side.PHALANX_SCALAR, 10_000),
            Side.ARRAYS_SCALAR,
            shown(Kind.NEAR_BASELINE)),
        row(
            "polluted",
            "Iterate after 50 processors, 200 archetypes",
            ITERATE.by(Side.PHALANX_POLLUTED, USUAL),
            Baseline.of("a fresh run", fresh),
            within(1.2)),
        row(
            "churned",
            "Iterate after heavy churn",
            ITERATE.by(Side.PHALANX_CHURNED, USUAL),
            Baseline.of("a fresh run", fresh),
            within(1.2)));
  }

  private static List<Row> access() {
    return List.of(
        row(
            "fragmented",
            "Fragmented: 26 archetypes of 20",
            Workload.FRAGMENTED.by(PHALANX, Inputs.ARCHETYPES * 20),
            timesBestPeer(1)),
        row(
            "random-read",
            "Random read by handle",
            Workload.RANDOM_READ.by(PHALANX, USUAL),
            timesBestPeer(1)));
  }

  private static List<Row> structure() {
    return List.of(
        row(
            "spawn-template",
            "Spawn from a template, destroy",
            Workload.SPAWN_TEMPLATE.by(PHALANX, USUAL),
            timesBestPeer(4)),
        row(
            "spawn-bare",
            "The same in bare arrays, unchecked",
            Workload.SPAWN_TEMPLATE.by(ARRAYS, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "spawn-values",
            "Spawn with values, destroy",
            Workload.SPAWN_VALUES.by(PHALANX, USUAL),
            timesBestPeer(1.5)),
        row(
            "add-remove-direct",
            "Add and remove, directly",
            ADD_REMOVE.by(PHALANX, USUAL),
            timesBestPeer(1)),
        row(
            "add-remove-bare",
            "The same in bare arrays, unchecked",
            ADD_REMOVE.by(ARRAYS, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "add-remove-chunks",
            "The same in bare chunks of any fields",
            ADD_REMOVE.by(ARRAYS_CHUNKED, USUAL),
            shown(Kind.BEATS_PEERS)),
        row(
            "add-remove-commands",
            "Add and remove, by commands",
            ADD_REMOVE.by(Side.PHALANX_COMMANDS, USUAL),
            timesBestPeer(1.5)),
        row(
            "add-remove-all",
            "Add and remove, by whole chunks",
            ADD_REMOVE.by(Side.PHALANX_BULK, USUAL),
            timesBestPeer(50)),
        row(
            "add-remove-sparse",
            "Set and clear a sparse tag",
            ADD_REMOVE.by(Side.PHALANX_SPARSE, USUAL),
            timesBestPeer(5)),
        row(
            "particles",
            "Particles, 1% replaced per tick",
            Workload.PARTICLES.by(PHALANX, USUAL),
            timesBestPeer(5)));
  }

  private static List<Row> scheduling() {
    return List.of(
        row(
            "fusion",
            "Ten row-local processors, 4M",
            Workload.FUSION.by(PHALANX, 4 * MILLION),
            ARRAYS,
            timesBaseline(2)),
        threaded(
            "threads-100k", "Heavy method on 2 threads, 100k", COMPUTE, USUAL, timesBaseline(1.8)),
        threaded(
            "threads-2k", "Heavy method on 2 threads, 2,000", COMPUTE, 2_000, timesBaseline(1.5)),
        threaded(
            "small-tick",
            "50 processors, 100 entities, default threads",
            Workload.SMALL_TICK,
            100,
            within(1.2)));
  }

  private static List<Row> snapshots() {
    Case both = Workload.SNAPSHOT.by(PHALANX, USUAL);
    return List.of(
        row("snapshot", "Snapshot and restore", both, ARRAYS, within(3)),
        row(
            "snapshot-fields",
            "Snapshot and restore, beside the fields",
            both,
            Side.ARRAYS_FIELDS,
            shown(Kind.NEAR_BASELINE)));
  }

  private static List<Row> hosts() {
    return List.of(
        row(
            "hosts",
            "One step of 100k hosts",
            Workload.HOSTS.by(PHALANX, USUAL),
            Side.OBJECTS,
            timesBaseline(3)));
  }

  private static List<Row> battle() {
    return List.of(
        row(
            "battle-step",
            "A step of the battle on 2 threads, 100k",
            Workload.BATTLE.by(PHALANX_THREADS, USUAL),
            atMost(16_667)),
        threaded(
            "battle-threads",
            "The battle on 2 threads, 100k",
            Workload.BATTLE,
            USUAL,
            timesBaseline(1.6)),
        row(
            "battle-growth",
            "The battle at ten times the agents",
            Workload.BATTLE.by(PHALANX, USUAL),
            Baseline.of("10k", Workload.BATTLE.by(PHALANX, USUAL / 10)),
            within(13)));
  }

  private static List<Row> debugger() {
    Baseline alone = Baseline.of("no debugger", Workload.BATTLE.by(PHALANX_THREADS, USUAL));
    return List.of(
        row(
            "debugger-attached",
            "The battle with a debugger, timing off",
            Workload.BATTLE.by(Side.PHALANX_DEBUGGER, USUAL),
            alone,
            within(1)),
        row(
            "debugger-page",
            "The battle with the debugger's page open",
            Workload.BATTLE.by(Side.PHALANX_PAGE, USUAL),
            alone,
            within(1.05)));
  }

  private static List<Row> crowds() {
    Baseline everyTick = Baseline.of("no level of detail", Workload.LOD.by(PHALANX, USUAL));
    return List.of(
        row(
            "lod",
            "90% on slow levels, reviewed every 4 ticks",
            Workload.LOD.by(Side.PHALANX_LOD, USUAL),
            everyTick,
            timesBaseline(4)),
        row(
            "lod-reviewed",
            "90% on slow levels, reviewed every tick",
            Workload.LOD.by(Side.PHALANX_LOD_REVIEWED, USUAL),
            everyTick,
            shown(Kind.BEATS_BASELINE)),
        plaza("plaza-2k", "The plaza, 2,000", PHALANX, 2_000),
        plaza("plaza-200k", "The plaza, 200k", PHALANX, 2 * USUAL),
        plaza("plaza-threads", "The plaza, 200k, 2 threads beside 1", PHALANX_THREADS, 2 * USUAL));
  }

  private static Row plaza(String name, String title, Side side, int entities) {
    return row(
        name,
        title,
        Workload.PLAZA.by(side, entities),
        Side.OBJECTS_PEDESTRIANS,
        shown(Kind.BEATS_BASELINE));
  }

  /** The amounts are held to a frame at 60 Hz, and to the default budget of each client. */
  private static List<Row> replication() {
    Case usual = Workload.REPLICATION.by(PHALANX, USUAL);
    return List.of(
        row("replication-time", "Replicate 100k to 32 clients", usual, atMost(16_667)),
        row(
            "replication-time-1m",
            "Replicate 1M, with the same bubbles",
            Workload.REPLICATION.by(PHALANX, MILLION),
            Baseline.of("100k", usual),
            within(1.3)),
        row(
            "replication-time-wide",
            "Replicate 100k, with four times as many in each bubble",
            Workload.REPLICATION.by(Side.PHALANX_WIDE, USUAL),
            Baseline.of("the smaller bubbles", usual),
            shown(Kind.NEAR_BASELINE)),
        row(
            "replication-bytes",
            "Sent per tick, 100k to 32 clients",
            Reading.REPLICATED_AT_100K,
            atMost(32 * 8192)),
        row(
            "replication-bytes-1m",
            "Sent per tick, 1M, with the same bubbles",
            Reading.REPLICATED_AT_1M,
            Baseline.of("100k", Reading.REPLICATED_AT_100K),
            within(1.1)),
        row(
            "replication-bytes-wide",
            "Sent per tick, with four times as many in each bubble",
            Reading.REPLICATED_WIDE,
            Baseline.of("the smaller bubbles", Reading.REPLICATED_AT_100K),
            shown(Kind.NEAR_BASELINE)));
  }

  private static List<Row> scale() {
    Baseline likeArrays =
        new Baseline(
            "1M, grown as plain arrays grow",
            ITERATE.by(PHALANX, MILLION),
            new Baseline.Growth(ITERATE.by(ARRAYS, MILLION), ITERATE.by(ARRAYS, 10 * MILLION)));
    return List.of(
        row(
            "growth-time",
            "Iterate, 10M",
            ITERATE.by(PHALANX, 10 * MILLION),
            likeArrays,
            within(1.3)),
        row(
            "growth-memory",
            "Memory per entity, 10M",
            Reading.RETAINED_AT_10M,
            Baseline.of("the same at 1M", Reading.RETAINED_AT_1M),
            within(1.3)));
  }

  private static List<Row> allocation() {
    return List.of(
        row("allocation-entity", "Allocated per entity", Reading.ALLOCATED_PER_ENTITY, NONE),
        row("allocation-lookup", "Allocated per lookup", Reading.ALLOCATED_PER_LOOKUP, NONE),
        row(
            "allocation-class",
            "Allocated per command given a class",
            Reading.ALLOCATED_PER_CLASS_COMMAND,
            NONE),
        row(
            "allocation-template",
            "Allocated per command given a template",
            Reading.ALLOCATED_PER_TEMPLATE_COMMAND,
            NONE),
        row(
            "allocation-chunk",
            "Allocated per chunk and method",
            Reading.ALLOCATED_PER_CHUNK,
            atMost(100)));
  }

  private static List<Row> footprint() {
    return List.of(
        row(
            "memory-entity",
            "Memory per entity beyond its fields, 1M",
            Reading.OVERHEAD_PER_ENTITY,
            atMost(20)),
        row(
            "memory-archetype",
            "Memory of a one-entity archetype",
            Reading.ONE_ENTITY_ARCHETYPE,
            atMost(4096)),
        row(
            "compile",
            "Processor's time: 300 fragments, 200 processors",
            Reading.PROCESSOR_TIME,
            Baseline.of("all of javac", Reading.JAVAC_TIME),
            within(1.0 / 3)));
  }

  private static Row threaded(
      String name, String title, Workload workload, int entities, Goal goal) {
    return row(
        name,
        title,
        workload.by(PHALANX_THREADS, entities),
        Baseline.of("one thread", workload.by(PHALANX, entities)),
        goal);
  }

  private static Row row(String name, String title, Case subject, Side baseline, Goal... goals) {
    return row(
        name,
        title,
        subject,
        Baseline.of(subject.workload().by(baseline, subject.entities())),
        goals);
  }

  private static Row row(
      String name, String title, Measurement subject, Baseline baseline, Goal... goals) {
    return new Row(name, title, subject, baseline, List.of(goals));
  }

  private static Row row(String name, String title, Measurement subject, Goal goal) {
    return new Row(name, title, subject, null, List.of(goal));
  }
}
