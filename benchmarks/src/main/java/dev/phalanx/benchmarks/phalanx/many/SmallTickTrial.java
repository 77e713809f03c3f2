package dev.phalanx.benchmarks.phalanx.many;

import dev.phalanx.World;
import dev.phalanx.benchmarks.crowd.Crowd;
import dev.phalanx.benchmarks.crowd.CrowdSchema;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.stream.LongStream;

/** A tick of 50 processors, each of which matches every one of a few entities. */
public final class SmallTickTrial implements Trial {
  private final World world;
  private final long[] handles;

  private SmallTickTrial(World.Builder builder, int entities) {
    world = builder.build();
    handles =
        LongStream.generate(() -> world.spawn(Crowd.FRAGMENTS.toArray())).limit(entities).toArray();
  }

  public static Trial defaultThreads(int entities) {
    return new SmallTickTrial(CrowdSchema.builder(), entities);
  }

  public static Trial oneThread(int entities) {
    return new SmallTickTrial(CrowdSchema.builder().threads(1), entities);
  }

  @Override
  public void run() {
    world.tick(Inputs.DELTA);
  }

  @Override
  public long digest() {
    long digest = 0;
    for (long entity : handles) {
      for (Class<?> fragment : Crowd.FRAGMENTS) {
        digest += world.get(entity, fragment).hashCode();
      }
    }
    return digest;
  }

  @Override
  public void close() {
    world.close();
  }
}
