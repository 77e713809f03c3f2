package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Trial;
import java.util.stream.Stream;

/** Copies the arrays aside and changes one entity, then copies them back. */
public final class ArraysSnapshot implements Trial {
  private final Block live;
  private final Object[] arrays;
  private final Object[] copies;

  private ArraysSnapshot(int entities, int longsEach) {
    live = new Block(0, entities);
    arrays = arrays(live, longsEach);
    copies = arrays(new Block(0, entities), longsEach);
  }

  /** Copies what a world must: the fields, and a handle and a table entry for each entity. */
  public static Trial withBookkeeping(int entities) {
    return new ArraysSnapshot(entities, 2);
  }

  public static Trial fieldsAlone(int entities) {
    return new ArraysSnapshot(entities, 0);
  }

  @Override
  public void run() {
    copy(arrays, copies);
    live.x[0] = -1;
  }

  @Override
  public void undo() {
    copy(copies, arrays);
  }

  @Override
  public long digest() {
    return live.digest();
  }

  private void copy(Object[] from, Object[] to) {
    for (int i = 0; i < from.length; i++) {
      System.arraycopy(from[i], 0, to[i], 0, live.x.length);
    }
  }

  private static Object[] arrays(Block block, int longsEach) {
    return Stream.concat(
            Stream.of(block.x, block.y, block.z, block.vx, block.vy, block.vz),
            Stream.generate(() -> new long[block.x.length]).limit(longsEach))
        .toArray();
  }
}
