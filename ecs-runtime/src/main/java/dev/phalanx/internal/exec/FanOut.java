package dev.phalanx.internal.exec;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Independent units, shared out. The owner takes them from the front and helpers from the back, so
 * from tick to tick a unit's data tends to stay in one core's cache.
 */
public final class FanOut implements Job {
  private final Task task;
  private final Thread owner = Thread.currentThread();
  private final FirstFailure failure = new FirstFailure();

  // The unclaimed units: from the high half up to the low half.
  private final AtomicLong range;
  private final AtomicInteger unfinished;

  private FanOut(Task task, int from, int to) {
    this.task = task;
    range = new AtomicLong((long) from << 32 | to);
    unfinished = new AtomicInteger(to - from);
  }

  /**
   * Runs units, and returns or throws when none is running. After a failure the rest are skipped.
   *
   * @return an estimate of the nanoseconds that one thread would have taken
   */
  public static long run(Workers workers, int from, int to, Task task) throws Throwable {
    FanOut job = new FanOut(task, from, to);
    int first = job.claim(true);
    workers.open(job);
    int own = 0;
    long nanos;
    try {
      workers.wake(to - from - 1);
      long start = System.nanoTime();
      for (int unit = first; unit >= 0; unit = job.claim(true)) {
        job.runUnit(unit);
        own++;
      }
      nanos = System.nanoTime() - start;
      job.unfinished.addAndGet(-own);
      Workers.await(() -> job.unfinished.get() == 0);
    } finally {
      workers.close(job);
    }
    job.failure.rethrow();
    return nanos / Math.max(own, 1) * (to - from);
  }

  @Override
  public boolean hasWork() {
    long left = range.get();
    return (int) (left >>> 32) < (int) left;
  }

  @Override
  public boolean help() {
    int unit = claim(false);
    if (unit < 0) {
      return false;
    }
    runUnit(unit);
    if (unfinished.decrementAndGet() == 0) {
      LockSupport.unpark(owner);
    }
    return true;
  }

  private int claim(boolean front) {
    while (true) {
      long left = range.get();
      int first = (int) (left >>> 32);
      int end = (int) left;
      if (first >= end) {
        return -1;
      }
      if (range.compareAndSet(left, front ? left + (1L << 32) : left - 1)) {
        return front ? first : end - 1;
      }
    }
  }

  private void runUnit(int unit) {
    try {
      if (!failure.exists()) {
        task.run(unit);
      }
    } catch (Throwable thrown) {
      failure.record(unit, thrown);
    }
  }
}
