package dev.phalanx.internal.method;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.exec.Task;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;
import java.util.Arrays;

/**
 * Runs a method that reads parents, one depth of the hierarchy after another.
 *
 * <p>Rows are sorted by depth, keeping their order within one. A wave is what may run at once: the
 * units of one large level, or a single unit that covers several small ones.
 */
final class LevelRunner extends LoopRunner {
  private final ParentLinks hierarchy;
  private final Task unitTask = this::runUnit;
  private final IntList levelEnds = new IntList();
  private final IntList unitStarts = new IntList();
  private final IntList waveStarts = new IntList();

  private int[] pickedRows = {};
  private int[] pickedDepths = {};
  private int[] pickedParents = {};
  private int[] sortedRows = {};
  private int[] sortedParents = {};
  private int[] sortedChunks = {};
  private int[] chunkEnds = {};
  private int rows;
  private boolean ranSinceCleanUp;

  LevelRunner(BoundMethod method) {
    super(method, null);
    hierarchy = binding.services.storage().hierarchy;
  }

  @Override
  void runOver(StoredChunk[] chunks, int count) throws Throwable {
    this.chunks = chunks;
    pick(count);
    sortByDepth(count);
    planWaves();
    binding.units.prepare(unitStarts.size() - 1);
    runMetered(rows);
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
    if (!ranSinceCleanUp && pickedRows.length > Table.MAX_ROWS) {
      resize(0);
    }
    ranSinceCleanUp = false;
  }

  private void resize(int capacity) {
    pickedRows = new int[capacity];
    pickedDepths = new int[capacity];
    pickedParents = new int[capacity];
    sortedRows = new int[capacity];
    sortedParents = new int[capacity];
    sortedChunks = new int[capacity];
    levelEnds.clear();
    levelEnds.trim(0);
  }

  private void pick(int chunkCount) {
    int most = 0;
    for (int i = 0; i < chunkCount; i++) {
      most += chunks[i].size;
    }
    if (most > pickedRows.length || most < pickedRows.length / 4 - Table.MAX_ROWS) {
      resize(most + most / 2);
    }
    ranSinceCleanUp = true;
    if (chunkEnds.length < chunkCount) {
      chunkEnds = new int[chunkCount * 2];
    }
    hierarchy.settleDepths();
    levelEnds.clear();
    rows = 0;
    for (int i = 0; i < chunkCount; i++) {
      StoredChunk chunk = chunks[i];
      chunkEnds[i] = matcher.pick(chunk, 0, chunk.size, pickedRows, rows);
      readLinks(chunk.entities, rows, chunkEnds[i]);
      rows = chunkEnds[i];
    }
  }

  // In a loop of its own, which can wait for many entities' links at once.
  private void readLinks(long[] entities, int from, int to) {
    for (int at = from; at < to; at++) {
      int index = EntityTable.index(entities[pickedRows[at]]);
      pickedDepths[at] = hierarchy.depthOf(index);
      pickedParents[at] = hierarchy.parentPlaceOf(index);
    }
  }

  // A counting sort: levelEnds goes from each level's size to its start, and so to its end.
  // It moves runs of one depth, because neighbours mostly share theirs.
  private void sortByDepth(int chunkCount) {
    for (int from = 0, to; from < rows; from = to) {
      to = endOfRun(pickedDepths, from, rows);
      // size(n) would grow the array to just n, and so copy it once per level.
      while (pickedDepths[from] >= levelEnds.size()) {
        levelEnds.add(0);
      }
      levelEnds.elements()[pickedDepths[from]] += to - from;
    }
    int[] next = levelEnds.elements();
    for (int depth = 0, start = 0; depth < levelEnds.size(); depth++) {
      int size = next[depth];
      next[depth] = start;
      start += size;
    }
    for (int i = 0, from = 0; i < chunkCount; i++) {
      for (int to; from < chunkEnds[i]; from = to) {
        to = endOfRun(pickedDepths, from, chunkEnds[i]);
        int target = next[pickedDepths[from]];
        next[pickedDepths[from]] += to - from;
        System.arraycopy(pickedRows, from, sortedRows, target, to - from);
        System.arraycopy(pickedParents, from, sortedParents, target, to - from);
        Arrays.fill(sortedChunks, target, target + to - from, i);
      }
    }
  }

  /** Returns where the values stop being equal to the first. */
  private static int endOfRun(int[] values, int from, int limit) {
    int first = values[from];
    int end = from + 1;
    while (end < limit && values[end] == first) {
      end++;
    }
    return end;
  }

  private void planWaves() {
    int block = isParallel ? unitRows(rows) : Integer.MAX_VALUE;
    unitStarts.clear();
    waveStarts.clear();
    boolean inSmallLevels = false;
    for (int depth = 0, start = 0; depth < levelEnds.size(); depth++) {
      int end = levelEnds.get(depth);
      boolean isSmall = end - start <= block;
      if (end > start && !(isSmall && inSmallLevels)) {
        waveStarts.add(unitStarts.size());
        for (long at = start; at < end; at += block) {
          unitStarts.add((int) at);
        }
        inSmallLevels = isSmall;
      }
      start = end;
    }
    waveStarts.add(unitStarts.size());
    unitStarts.add(rows);
  }

  private void runUnit(int index) throws Throwable {
    WorkUnit unit = binding.units.begin(index);
    unit.rows = sortedRows;
    unit.parents = sortedParents;
    int end = unitStarts.get(index + 1);
    for (int from = unitStarts.get(index), to; from < end; from = to) {
      to = endOfRun(sortedChunks, from, end);
      runLoop(chunks[sortedChunks[from]], from, to, unit);
    }
  }
}
