package dev.phalanx.benchmarks.probe;

import dev.phalanx.World;
import dev.phalanx.benchmarks.crowd.Crowd;
import dev.phalanx.benchmarks.crowd.CrowdSchema;
import dev.phalanx.benchmarks.phalanx.data.CommonSchema;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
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
        oneEntityArchetype());
  }

  static double perEntity(int entities) {
    try (World world = CommonSchema.builder().threads(1).build()) {
      long empty = weigh(world);
      for (int i = 0; i < entities; i++) {
        world.spawn(Position.start(i), Velocity.start(i));
      }
      return (double) (weigh(world) - empty) / entities;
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
