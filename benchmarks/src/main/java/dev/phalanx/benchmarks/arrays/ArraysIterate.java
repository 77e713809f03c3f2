package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Moves every entity, in whole passes. */
public final class ArraysIterate implements Trial {
  private final Block[] blocks;
  private final int passes;

  private ArraysIterate(int entities, int blockRows, int passes) {
    this.passes = passes;
    blocks =
        IntStream.iterate(0, first -> first < entities, first -> first + blockRows)
            .mapToObj(first -> new Block(first, Math.min(blockRows, entities - first)))
            .toArray(Block[]::new);
  }

  public static Trial whole(int entities) {
    return new ArraysIterate(entities, entities, 1);
  }

  public static Trial chunked(int entities) {
    return new ArraysIterate(entities, Inputs.CHUNK_ROWS, 1);
  }

  public static Trial tenPasses(int entities) {
    return new ArraysIterate(entities, entities, Inputs.PASSES);
  }

  @Override
  public void run() {
    for (int pass = 0; pass < passes; pass++) {
      for (Block block : blocks) {
        block.move(Inputs.DELTA);
      }
    }
  }

  @Override
  public long digest() {
    return Arrays.stream(blocks).mapToLong(Block::digest).sum();
  }
}
