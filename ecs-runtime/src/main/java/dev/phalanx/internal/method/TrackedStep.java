package dev.phalanx.internal.method;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.watch.WriteTracker;
import dev.phalanx.spi.RawChunk;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Unit;

/** A loop whose refs or columns can write watched fragments. */
final class TrackedStep extends Step {
  private final Step step;
  private final WriteTracker tracker;
  private final boolean goesByDepth;

  TrackedStep(Step step, WriteTracker tracker, boolean goesByDepth) {
    this.goesByDepth = goesByDepth;
    this.step = step;
    this.tracker = tracker;
  }

  @Override
  public void runRows(RawChunk chunk, int from, int to, Unit unit) throws Throwable {
    WriteTracker.Pass pass = tracker.begin((StoredChunk) chunk, null, from, to, true);
    try {
      step.runRows(chunk, from, to, unit);
    } finally {
      pass.end((StoredChunk) chunk);
    }
  }

  @Override
  public void runPicked(RawChunk chunk, int from, int to, Unit unit) throws Throwable {
    WriteTracker.Pass pass =
        tracker.begin((StoredChunk) chunk, unit.rows(), from, to, !goesByDepth);
    try {
      step.runPicked(chunk, from, to, unit);
    } finally {
      pass.end((StoredChunk) chunk);
    }
  }

  @Override
  public boolean accepts(RawChunk chunk) throws Throwable {
    return step.accepts(chunk);
  }
}
