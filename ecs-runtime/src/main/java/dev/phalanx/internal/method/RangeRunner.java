package dev.phalanx.internal.method;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.exec.Task;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.ProcessorMethod.Option;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs a method over its chunks in order. A unit is a block of one large chunk, or several small
 * chunks.
 */
class RangeRunner extends LoopRunner {
  private final boolean alwaysPicks;
  private final boolean splitsChunks;
  private final boolean hasFixedUnits;
  private final Task unitTask = this::runUnit;

  // Where each unit starts, and after them where the last one ends.
  private final IntList startChunks = new IntList();
  private final IntList startRows = new IntList();

  private int chunkCount;
  private int rows;

  RangeRunner(BoundMethod method) {
    this(method, null, method.binding().method.kind() == Kind.FOR_EACH);
  }

  RangeRunner(BoundMethod method, @Nullable Predicate<Archetype> archetypes, boolean splitsChunks) {
    super(method, archetypes);
    this.splitsChunks = splitsChunks;
    alwaysPicks = binding.method.is(Option.PICKED_ROWS);
    hasFixedUnits = isParallel && binding.exposesUnits();
  }

  @Override
  void runOver(StoredChunk[] chunks, int count) throws Throwable {
    if (!canSpread && !hasFixedUnits) {
      runWhole(chunks, count);
      return;
    }
    if (this.chunks != chunks) {
      this.chunks = chunks;
    }
    chunkCount = count;
    rows = 0;
    int visited = 0;
    for (int i = 0; i < count; i++) {
      rows += chunks[i].size;
      visited += matcher.count(chunks[i]);
    }
    runMetered(visited);
  }

  @Override
  long runRows(boolean spread) throws Throwable {
    if (!spread && !hasFixedUnits) {
      runWhole(chunks, chunkCount);
      return 0;
    }
    int units = planUnits();
    binding.units.prepare(units);
    if (spread) {
      return fanOut(0, units, unitTask);
    }
    for (int unit = 0; unit < units; unit++) {
      runUnit(unit);
    }
    return 0;
  }

  private void runWhole(StoredChunk[] chunks, int count) throws Throwable {
    WorkUnit unit = binding.units.beginOnly();
    for (int i = 0; i < count; i++) {
      runSlice(chunks[i], 0, chunks[i].size, unit);
    }
  }

  private int planUnits() {
    int block = hasFixedUnits ? unitRows(rows) : timedUnitRows(rows);
    startChunks.clear();
    startRows.clear();
    int open = block;
    for (int i = 0; i < chunkCount; i++) {
      int size = chunks[i].size;
      if (size >= block) {
        for (int row = 0; row < size; row += splitsChunks ? block : size) {
          startUnit(i, row);
        }
        open = block;
      } else if (open >= block) {
        startUnit(i, 0);
        open = size;
      } else {
        open += size;
      }
    }
    startUnit(chunkCount, 0);
    return startChunks.size() - 1;
  }

  private void startUnit(int chunk, int row) {
    startChunks.add(chunk);
    startRows.add(row);
  }

  private void runUnit(int index) throws Throwable {
    WorkUnit unit = binding.units.begin(index);
    int row = startRows.get(index);
    int endChunk = startChunks.get(index + 1);
    int endRow = startRows.get(index + 1);
    for (int i = startChunks.get(index); i < endChunk; i++, row = 0) {
      runSlice(chunks[i], row, chunks[i].size, unit);
    }
    if (endRow > 0) {
      runSlice(chunks[endChunk], row, endRow, unit);
    }
  }

  private void runSlice(StoredChunk chunk, int from, int to, WorkUnit unit) throws Throwable {
    if (!alwaysPicks && matcher.passesAll(chunk, from, to)) {
      runLoop(chunk, from, to, unit, false);
      return;
    }
    int picked = matcher.pick(chunk, from, to, unit.rowsFor(to - from), 0);
    if (picked > 0) {
      runLoop(chunk, 0, picked, unit, true);
    }
  }
}
