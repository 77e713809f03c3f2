package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.World;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;

/** A trial on a world that includes {@link Common}. Unless it is overridden, a run is one tick. */
public abstract class WorldTrial implements Trial {
  protected final World world;

  protected WorldTrial(World.Builder builder) {
    this(builder, 1);
  }

  protected WorldTrial(World.Builder builder, int threads) {
    world = builder.threads(threads).build();
  }

  /**
   * Spawns an entity with its starting values for each place in an array, and returns the array.
   */
  protected final long[] spawnBodies(long[] handles) {
    for (int i = 0; i < handles.length; i++) {
      handles[i] = world.spawn(Position.start(i), Velocity.start(i));
    }
    return handles;
  }

  protected final void destroyEach(long[] handles) {
    for (long entity : handles) {
      world.destroy(entity);
    }
  }

  /** Returns an entity's health, or zero. */
  protected float health(long entity) {
    return world.has(entity, Health.class) ? world.get(entity, Health.class).value() : 0;
  }

  @Override
  public void run() {
    world.tick(Inputs.DELTA);
  }

  @Override
  public long digest() {
    long digest = 0;
    for (long entity : BodiesQuery.of(world).entities()) {
      Position p = world.get(entity, Position.class);
      Velocity v = world.get(entity, Velocity.class);
      digest += Digest.of(p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), health(entity));
    }
    return digest;
  }

  @Override
  public final void close() {
    world.close();
  }
}
