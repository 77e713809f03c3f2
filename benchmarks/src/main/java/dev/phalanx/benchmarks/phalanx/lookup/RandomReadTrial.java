package dev.phalanx.benchmarks.phalanx.lookup;

import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Inputs;

/** A whole tick that reads one field of every entity, in a random order. */
public final class RandomReadTrial extends WorldTrial {
  private final RandomReader reader;

  public RandomReadTrial(int entities) {
    this(entities, new RandomReader());
  }

  private RandomReadTrial(int entities, RandomReader reader) {
    super(LookupsSchema.builder().processor(reader));
    this.reader = reader;
    long[] handles = spawnBodies(new long[entities]);
    reader.order = Inputs.shuffled(entities).mapToLong(i -> handles[i]).toArray();
  }

  @Override
  public long digest() {
    return (long) reader.total;
  }
}
