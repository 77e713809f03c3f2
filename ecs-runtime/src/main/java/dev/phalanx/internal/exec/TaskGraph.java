package dev.phalanx.internal.exec;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.collect.IntList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tasks that wait for earlier ones, run on as many threads as that allows. */
public final class TaskGraph implements Job {
  private final Workers workers;
  private final Task task;
  private final int[][] waitsFor;
  private final int[][] releases;
  private final BitSet onTicker;

  // The state of a run, guarded by this.
  private final int[] waiting;
  private final BitSet readyForAny = new BitSet();
  private final BitSet readyForTicker = new BitSet();
  private FirstFailure failure = new FirstFailure();
  private int running;

  // Copies of that state for threads that spin.
  private volatile boolean anyCanTake;
  private volatile boolean tickerIsNeeded;
  private volatile boolean done;

  /**
   * @param waitsFor for each task, the lower-numbered tasks that it waits for
   * @param onTicker the tasks that must run on the thread that calls {@link #run}
   */
  public TaskGraph(Workers workers, int[][] waitsFor, BitSet onTicker, Task task) {
    this.workers = workers;
    this.waitsFor = waitsFor;
    this.onTicker = onTicker;
    this.task = task;
    waiting = new int[waitsFor.length];
    List<IntList> later = Stream.generate(IntList::new).limit(waitsFor.length).collect(toList());
    for (int index = 0; index < waitsFor.length; index++) {
      for (int earlier : waitsFor[index]) {
        later.get(earlier).add(index);
      }
    }
    releases = later.stream().map(IntList::toArray).toArray(int[][]::new);
  }

  /**
   * Returns how much sooner than a serial run the graph could end, given each task's time.
   * Overwrites the times.
   */
  public long possibleSaving(long[] nanos) {
    long serial = 0;
    long longestPath = 0;
    for (int index = 0; index < waitsFor.length; index++) {
      serial += nanos[index];
      long start = 0;
      for (int earlier : waitsFor[index]) {
        start = Math.max(start, nanos[earlier]);
      }
      nanos[index] += start;
      longestPath = Math.max(longestPath, nanos[index]);
    }
    return serial - longestPath;
  }

  /** Runs all tasks. After a failure no more start, and it is thrown when none is running. */
  public void run() throws Throwable {
    int ready = start();
    workers.open(this);
    try {
      workers.wake(ready);
      while (!done) {
        if (!runOne(true) && !workers.helpOnce()) {
          workers.idleUntil(() -> done || tickerIsNeeded);
        }
      }
    } finally {
      workers.close(this);
    }
    takeFailure().rethrow();
  }

  @Override
  public boolean hasWork() {
    return anyCanTake;
  }

  @Override
  public boolean help() {
    return anyCanTake && runOne(false);
  }

  private boolean runOne(boolean isTicker) {
    int index = claim(isTicker);
    if (index < 0) {
      return false;
    }
    Throwable thrown = null;
    try {
      task.run(index);
    } catch (Throwable e) {
      thrown = e;
    }
    workers.wake(finish(index, thrown, isTicker));
    return true;
  }

  // This and finish return how many ready tasks are left over once the caller has taken one.
  private synchronized int start() {
    for (int index = 0; index < waiting.length; index++) {
      waiting[index] = waitsFor[index].length;
      offerIfReady(index);
    }
    publish();
    return leftOver(true);
  }

  private synchronized int claim(boolean isTicker) {
    BitSet ready = isTicker && !readyForTicker.isEmpty() ? readyForTicker : readyForAny;
    int index = ready.nextSetBit(0);
    if (index >= 0) {
      ready.clear(index);
      running++;
      publish();
    }
    return index;
  }

  private synchronized int finish(int index, @Nullable Throwable thrown, boolean isTicker) {
    running--;
    if (thrown != null) {
      failure.record(index, thrown);
      readyForAny.clear();
      readyForTicker.clear();
    } else if (!failure.exists()) {
      for (int later : releases[index]) {
        waiting[later]--;
        offerIfReady(later);
      }
    }
    publish();
    return leftOver(isTicker);
  }

  private synchronized FirstFailure takeFailure() {
    FirstFailure taken = failure;
    if (taken.exists()) {
      failure = new FirstFailure();
    }
    return taken;
  }

  private int leftOver(boolean isTicker) {
    return readyForAny.cardinality() - (isTicker && !readyForTicker.isEmpty() ? 0 : 1);
  }

  private void offerIfReady(int index) {
    if (waiting[index] == 0) {
      (onTicker.get(index) ? readyForTicker : readyForAny).set(index);
    }
  }

  private void publish() {
    anyCanTake = !readyForAny.isEmpty();
    tickerIsNeeded = !readyForTicker.isEmpty();
    done = running == 0 && readyForAny.isEmpty() && readyForTicker.isEmpty();
  }
}
