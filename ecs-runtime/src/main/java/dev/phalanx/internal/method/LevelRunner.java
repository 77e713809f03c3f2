package dev.phalanx.internal.method;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.exec.Task;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;

/**
 * Runs a method that reads parents, one depth of the hierarchy after another.
 *
 * <p>A wave is what may run at once: the units of one large level, or a single unit that covers
 * several small ones. A unit is made of slices, whose rows share a chunk.
 */
final class LevelRunner extends LoopRunner {
  private final DepthOrder order;

  private final Task unitTask = this::runUnit;
  // Each list points into the one before it, and ends with where its last element ends.
  private final IntList sliceStarts = new IntList();
  private final IntList unitStarts = new IntList();
  private final IntList waveStarts = new IntList();
  private boolean isPlanned;
  private boolean ranSinceCleanUp;

  LevelRunner(BoundMethod method) {
    super(method, null);
    order = new DepthOrder(binding.services.storage(), matcher);
  }

  @Override
  void runOver(StoredChunk[] chunks, int count) throws Throwable {
    this.chunks = chunks;
    ranSinceCleanUp = true;
    if (binding.watcher != null || !isPlanned || !order.isCurrent(chunks, count)) {
      isPlanned = false;
      order.sort(chunks, count);
      planWaves();
      isPlanned = true;
    }
    binding.units.prepare(unitStarts.size() - 1);
    runMetered(order.size);
  }

  @Override
  long runRows(boolean spread) throws Throwable {
    long nanos = 0;
    for (int wave = 0; wave + 1 < waveStarts.size(); wave++) {
      int from = waveStarts.get(wave);
      int to = waveStarts.get(wave + 1);
      if (spread && to - from > 1) {
        nanos += fanOut(from, to, unitTask);
      } else {
        for (int unit = from; unit < to; unit++) {
          runUnit(unit);
        }
      }
    }
    return nanos;
  }

  @Override
  public void releaseSpareMemory() {
    super.releaseSpareMemory();
    // A method that runs resizes its arrays itself.
    if (!ranSinceCleanUp) {
      order.release();
      sliceStarts.clear();
    }
    sliceStarts.trim(Table.MAX_ROWS);

    ranSinceCleanUp = false;
  }

  private void planWaves() {
    int block = isParallel ? unitRows(order.size) : Integer.MAX_VALUE;
    sliceStarts.clear();
    unitStarts.clear();
    waveStarts.clear();
    boolean inSmallLevels = false;
    for (int depth = 0, start = 0; depth < order.levelEnds.size(); depth++) {
      int end = order.levelEnds.get(depth);
      boolean isSmall = end - start <= block;
      boolean startsWave = end > start && !(isSmall && inSmallLevels);
      if (startsWave) {
        waveStarts.add(unitStarts.size());
        inSmallLevels = isSmall;
      }
      for (long at = start; at < end; at += block) {
        if (startsWave) {
          unitStarts.add(sliceStarts.size());
        }
        slice((int) at, (int) Math.min(at + block, end), startsWave);
      }
      start = end;
    }
    waveStarts.add(unitStarts.size());
    unitStarts.add(sliceStarts.size());
    sliceStarts.add(order.size);
  }

  private void slice(int from, int to, boolean startsUnit) {
    int[] chunkOf = order.chunkOf;
    for (int at = from; at < to; at++) {
      if ((startsUnit && at == from) || chunkOf[at] != chunkOf[at - 1]) {
        sliceStarts.add(at);
      }
    }
  }

  private void runUnit(int index) throws Throwable {
    WorkUnit unit = binding.units.begin(index);
    unit.rows = order.rows;
    unit.parents = order.parents;
    for (int slice = unitStarts.get(index); slice < unitStarts.get(index + 1); slice++) {
      int from = sliceStarts.get(slice);
      runLoop(chunks[order.chunkOf[from]], from, sliceStarts.get(slice + 1), unit, true);
    }
  }
}
