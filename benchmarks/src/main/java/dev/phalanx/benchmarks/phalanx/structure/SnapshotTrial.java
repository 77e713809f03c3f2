package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.Snapshot;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;

/** Captures the world into a reused snapshot and changes one entity, then restores it. */
public final class SnapshotTrial extends WorldTrial {
  private final long first;
  private final Snapshot snapshot;

  public SnapshotTrial(int entities) {
    super(StructureSchema.builder());
    first = spawnBodies(new long[entities])[0];
    snapshot = world.snapshot();
  }

  @Override
  public void run() {
    world.snapshotInto(snapshot);
    world.set(first, new Position(-1, 0, 0));
  }

  @Override
  public void undo() {
    world.restore(snapshot);
  }
}
