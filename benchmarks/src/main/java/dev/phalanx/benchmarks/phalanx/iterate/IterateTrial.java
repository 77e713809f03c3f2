package dev.phalanx.benchmarks.phalanx.iterate;

import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.Random;

/** A whole tick that moves every entity. */
public final class IterateTrial extends WorldTrial {
  private static final int CHURN_ROUNDS = 10;

  private final long[] handles;

  public IterateTrial(int entities) {
    super(IterateSchema.builder());
    handles = spawnBodies(new long[entities]);
  }

  /**
   * Returns the same entities after ten rounds, in each of which a random half were replaced and a
   * random quarter left their archetype and came back.
   */
  public static Trial churned(int entities) {
    IterateTrial trial = new IterateTrial(entities);
    Random random = new Random(1);
    for (int round = 0; round < CHURN_ROUNDS; round++) {
      trial.replace(random.ints(0, entities).distinct().limit(entities / 2).toArray());
      trial.detour(random.ints(0, entities).distinct().limit(entities / 4).toArray());
    }
    return trial;
  }

  private void replace(int[] indices) {
    for (int i : indices) {
      world.destroy(handles[i]);
    }
    for (int i : indices) {
      handles[i] = world.spawn(Position.start(i), Velocity.start(i));
    }
  }

  private void detour(int[] indices) {
    for (int i : indices) {
      world.add(handles[i], Health.class);
    }
    world.tick(0);
    for (int i : indices) {
      world.remove(handles[i], Health.class);
    }
  }
}
