package dev.phalanx.benchmarks.probe;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.benchmarks.crowd.Crowd;
import dev.phalanx.benchmarks.crowd.CrowdSchema;
import dev.phalanx.benchmarks.phalanx.data.CommonSchema;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.watched.WatchedSchema;
import dev.phalanx.benchmarks.phalanx.weighed.Weighed;
import dev.phalanx.benchmarks.phalanx.weighed.WeighedSchema;
import dev.phalanx.benchmarks.phalanx.weighed.Weighed_SerialIndex;
import dev.phalanx.benchmarks.suite.Reading;
import java.util.List;
import java.util.Map;
import org.openjdk.jol.info.GraphStats;

/** Weighs all that a world can reach, with JOL, before and after it gets entities. */
final class MemoryProbe {
  private static final int FIELD_BYTES = 6 * Float.BYTES;

  static {
    // Without this JOL cannot walk through records and lambdas.
    System.setProperty("jol.magicFieldOffset", "true");
    System.setProperty("jol.skipHotspotSAAttach", "true");
    System.setProperty("jol.skipDynamicAttach", "true");
  }

  private MemoryProbe() {}

  static Map<Reading, Double> read(int entities) {
    double retained = perEntity(entities);
    return Map.of(
        Reading.RETAINED_AT_1M,
        retained,
        Reading.OVERHEAD_PER_ENTITY,
        retained - FIELD_BYTES,
        Reading.ONE_ENTITY_ARCHETYPE,
        oneEntityArchetype(),
        Reading.WATCHER_PER_ENTITY,
        perEntity(WatchedSchema.builder(), entities) - retained,
        Reading.SPARSE_PER_HOLDER,
        sparsePerHolder(entities),
        Reading.INDEX_PER_ENTITY,
        indexPerEntity(entities));
  }

  static double perEntity(int entities) {
    return perEntity(CommonSchema.builder(), entities);
  }

  private static double perEntity(World.Builder builder, int entities) {
    try (World world = builder.threads(1).build()) {
      long empty = weigh(world);
      for (int i = 0; i < entities; i++) {
        world.spawn(Position.start(i), Velocity.start(i));
      }
      // The second tick finds the rows unmarked, and so makes the copy to compare them with.
      world.tick(1);
      world.tick(1);
      return (double) (weigh(world) - empty) / entities;
    }
  }

  /** Gives the fragment to every 100th entity, which is too far apart to share anything. */
  private static double sparsePerHolder(int entities) {
    try (World world = WeighedSchema.builder().threads(1).build()) {
      long[] all = world.spawnMany(Template.builder().with(Position.class).build(), entities);
      long before = weigh(world);
      for (int i = 0; i < entities; i += 100) {
        world.add(all[i], new Weighed.Rare(i));
      }
      return (double) (weigh(world) - before) / world.count(Weighed.Rare.class) - Integer.BYTES;
    }
  }

  /** Gives each entity a key of its own, which takes the most. */
  private static double indexPerEntity(int entities) {
    try (World world = WeighedSchema.builder().threads(1).build()) {
      for (int i = 0; i < entities; i++) {
        world.spawn(new Weighed.Serial(i));
      }
      long before = weigh(world);
      Weighed_SerialIndex.of(world).firstWithNumber(0);
      return (double) (weigh(world) - before) / entities;
    }
  }

  /** Returns the mean over many archetypes of three fragments, so that growing tables count too. */
  private static double oneEntityArchetype() {
    List<Class<?>> types = Crowd.FRAGMENTS;
    int archetypes = types.size() - 2;
    try (World world = CrowdSchema.builder().threads(1).build()) {
      world.spawn();
      world.tick(0);
      long before = weigh(world);
      for (int i = 0; i < archetypes; i++) {
        world.spawn(types.subList(i, i + 3).toArray());
      }
      world.tick(0);
      return (double) (weigh(world) - before) / archetypes;
    }
  }

  private static long weigh(World world) {
    return GraphStats.parseInstance(world).totalSize();
  }
}
