package dev.phalanx.benchmarks.phalanx.many;

import dev.phalanx.World;
import dev.phalanx.benchmarks.crowd.Crowd;
import dev.phalanx.benchmarks.crowd.CrowdSchema;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Fills the JIT's profiles of the runtime's shared code with other types, as a real game does. */
public final class Pollution {
  private static final int ARCHETYPES = 200;
  private static final int ENTITIES_EACH = 20;

  private Pollution() {}

  /** Runs 50 processors over 200 archetypes, whose entities change between ticks. */
  public static void run(int ticks) {
    Random random = new Random(1);
    Set<List<Class<?>>> archetypes = new LinkedHashSet<>();
    while (archetypes.size() < ARCHETYPES) {
      archetypes.add(Crowd.FRAGMENTS.stream().filter(fragment -> random.nextBoolean()).toList());
    }
    List<List<Class<?>>> shapes = List.copyOf(archetypes);
    try (World world = CrowdSchema.builder().threads(1).build()) {
      for (int i = 0; i < ARCHETYPES * ENTITIES_EACH; i++) {
        world.spawn(shapes.get(i % ARCHETYPES).toArray());
      }
      for (int tick = 0; tick < ticks; tick++) {
        List<Class<?>> shape = shapes.get(tick % ARCHETYPES);
        long visitor = world.spawn(shape.toArray());
        world.remove(visitor, shape.get(0));
        world.tick(Inputs.DELTA);
        world.destroy(visitor);
      }
    }
  }
}
