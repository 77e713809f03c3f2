package dev.phalanx.internal.method;

import dev.phalanx.internal.exec.CostMeter;
import dev.phalanx.internal.exec.FanOut;
import dev.phalanx.internal.exec.Task;
import dev.phalanx.internal.exec.Workers;
import dev.phalanx.internal.storage.query.QueryCache;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.watch.TreeMarks;
import dev.phalanx.internal.storage.watch.Watcher;
import dev.phalanx.internal.timing.Profiler;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.ProcessorMethod.Option;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What {@code @ForEach} and {@code @ForEachChunk} methods share: choosing chunks, sizing units, and
 * deciding whether to use other threads.
 */
abstract class LoopRunner extends Runner {
  private static final int MIN_UNIT_ROWS = 32;
  private static final int WANTED_UNITS = 24;
  private static final int MOST_EXTRA_CUTS = 4;
  private static final int TRIALS = 100;

  // Before anything is measured, work this large is taken to be worth sharing.
  private static final int PRESUMED_HEAVY_ROWS = 1024;

  private static final StoredChunk[] NO_CHUNKS = {};

  /** Those of the latest run that was cut into units. */
  StoredChunk[] chunks = NO_CHUNKS;

  /** The rows to visit: those that match and, with {@code changed}, are due. */
  final QueryFilter matcher;

  final boolean isParallel;
  final boolean canSpread;

  private final QueryCache list;
  private final boolean hasChunkFilter;
  private final @Nullable TreeMarks treeMarks;
  private final CostMeter meter = new CostMeter();
  private StoredChunk[] chosen = NO_CHUNKS;

  /** How many more loops test that the method does not keep its views. */
  private int trials;

  LoopRunner(BoundMethod method, @Nullable Predicate<Archetype> archetypes) {
    super(method);
    Services services = binding.services;
    Watcher watcher = binding.watcher;
    matcher = watcher != null ? watcher.rows() : binding.matcher();
    list = services.storage().queries.cache(archetypes == null ? matcher : archetypes);
    treeMarks =
        watcher == null || binding.method.ofParent().isEmpty()
            ? null
            : services.storage().treeMarks(watcher);
    isParallel = binding.method.is(Option.PARALLEL);
    boolean isThreadSafe = isParallel && binding.maySpread();
    // A method that threads may share would race for the count.
    trials = binding.method.kind() == Kind.FOR_EACH && !isThreadSafe ? TRIALS : 0;
    canSpread = isThreadSafe && services.workers().hasHelpers();
    hasChunkFilter = binding.method.is(Option.CHUNK_FILTER);
  }

  abstract void runOver(StoredChunk[] chunks, int count) throws Throwable;

  /**
   * Does all the work, on other threads too if {@code spread}; then it returns what one thread
   * would have taken.
   */
  abstract long runRows(boolean spread) throws Throwable;

  @Override
  final void runUnnamed() throws Throwable {
    int count = list.refresh();

    if (hasChunkFilter || binding.watcher != null) {
      runOverChosen(count);
    } else {
      beginAndRunOver(list.chunks(), count);
    }
  }

  @Override
  public void releaseSpareMemory() {
    super.releaseSpareMemory();
    if (treeMarks != null) {
      treeMarks.releaseSpareMemory();
    }
    if (chosen.length > list.chunks().length) {
      chosen = NO_CHUNKS;
    }
    if (chunks != chosen && chunks != list.chunks()) {
      chunks = NO_CHUNKS;
    }
  }

  /** Runs the method's generated loop over a range of a chunk, or of the unit's picked rows. */
  final void runLoop(StoredChunk chunk, int from, int to, WorkUnit unit, boolean isPicked)
      throws Throwable {
    int rest = from;
    // The first entity has views of its own, so that keeping one fails at the second.
    if (trials > 0 && to - from > 1) {
      trials--;
      runLoop(chunk, from, ++rest, unit, isPicked);
    }
    if (isPicked) {
      step.runPicked(chunk, rest, to, unit);
    } else {
      step.runRows(chunk, rest, to, unit);
    }
  }

  /** Returns the rows per unit. It depends on the number of rows alone. */
  static int unitRows(int rows) {
    return Math.max(
        MIN_UNIT_ROWS, Math.min(Table.MAX_ROWS, Integer.highestOneBit(rows / WANTED_UNITS)));
  }

  /**
   * Returns the rows per unit where no one can tell how they are split. Long units are cut finer,
   * since a thread that finishes first waits for up to a whole one.
   */
  final int timedUnitRows(int rows) {
    int block = unitRows(rows);
    int finest = Math.max(MIN_UNIT_ROWS, block / MOST_EXTRA_CUTS);
    while (block > finest && meter.isHeavy(block)) {
      block /= 2;
    }
    return block;
  }

  /** Shares units out, and returns what one thread would have taken. */
  final long fanOut(int from, int to, Task units) throws Throwable {
    Profiler profiler = binding.services.profiler();
    return FanOut.run(
        binding.services.workers(),
        from,
        to,
        profiler.isOn() ? profiler.watchHelpers(binding.processor.javaType(), units) : units);
  }

  /** Calls {@link #runRows}, and keeps track of the cost of a method that can spread. */
  final void runMetered(int rows) throws Throwable {
    if (!canSpread) {
      runRows(false);
    } else if (meter.isLight(rows) || rows == 0) {
      runAlone(rows);
    } else {
      runAsTimesAdvise(rows);
    }
  }

  private void beginAndRunOver(StoredChunk[] chunks, int count) throws Throwable {
    if (count != 0) {
      begin();
    }
    runOver(chunks, count);
  }

  private void runAsTimesAdvise(int rows) throws Throwable {
    Workers workers = binding.services.workers();
    if (!meter.hasSample()) {
      if (rows >= PRESUMED_HEAVY_ROWS && workers.mayShare()) {
        meter.recordFirst(runShared(), rows);
      } else {
        runAlone(rows);
      }
      return;
    }
    if ((meter.isHeavy(rows) || workers.isInDemand()) && workers.mayShare()) {
      meter.record(runShared(), rows);
    } else {
      runAlone(rows);
    }
    workers.noteDemand();
  }

  private long runShared() throws Throwable {
    // Workers may then read the queries at once, with none left to catch up.
    for (int i = 0; i < binding.queries.size(); i++) {
      binding.queries.get(i).cache.refresh();
    }
    return runRows(true);
  }

  private void runAlone(int rows) throws Throwable {
    if (rows > 0 && meter.wantsSample()) {
      long start = System.nanoTime();
      runRows(false);
      meter.record(System.nanoTime() - start, rows);
    } else {
      runRows(false);
    }
  }

  // Its loops are methods of their own. Here they would have the JIT compile it early, and again
  // whenever a callee changes, with all of a run inlined.
  private void runOverChosen(int matching) throws Throwable {
    int count = choose(matching);
    if (treeMarks != null) {
      count = treeMarks.spread(chosen, count);
    }
    beginAndRunOver(chosen, count);
    // Only now, so that a method that throws sees the rows again.
    if (binding.watcher != null) {
      noteVisited(binding.watcher, count);
    }
    Arrays.fill(chosen, 0, matching, null);
  }

  private int choose(int matching) throws Throwable {
    if (chosen.length < matching) {
      chosen = new StoredChunk[list.chunks().length];
    }
    Watcher watcher = binding.watcher;
    int count = 0;
    for (int i = 0; i < matching; i++) {
      StoredChunk chunk = list.chunks()[i];
      if ((watcher == null || treeMarks != null || watcher.isDue(chunk))
          && (!hasChunkFilter || step.accepts(chunk))) {
        chosen[count++] = chunk;
      }
    }
    return count;
  }

  private void noteVisited(Watcher watcher, int count) {
    for (int i = 0; i < count; i++) {
      watcher.noteVisited(chosen[i]);
    }
  }
}
