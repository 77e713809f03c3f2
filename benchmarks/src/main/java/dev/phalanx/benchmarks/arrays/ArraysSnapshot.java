package dev.phalanx.benchmarks.arrays;

import dev.phalanx.benchmarks.trial.Trial;

/** Copies the arrays aside and changes one entity, then copies them back. */
public final class ArraysSnapshot implements Trial {
  private final Block live;
  private final Object[] arrays;
  private final Object[] copies;

  /** Copies what a world must: the fields, and a handle and a table entry for each entity. */
  public ArraysSnapshot(int entities) {
    live = new Block(0, entities);
    arrays = arrays(live);
    copies = arrays(new Block(0, entities));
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

  private static Object[] arrays(Block block) {
    int size = block.x.length;
    return new Object[] {
      block.x, block.y, block.z, block.vx, block.vy, block.vz, new long[size], new long[size]
    };
  }
}
