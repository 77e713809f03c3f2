package dev.phalanx.internal.exec;

import java.util.Arrays;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads that help a tick.
 *
 * <p>Whoever opens a job works on it too, so a tick ends even if the executor never runs anything.
 * A helper is a task on the executor that takes pieces of open jobs and returns when it has found
 * none for a moment. Beyond a short spin, it waits for no longer than it has worked, so light ticks
 * burn little and an idle world nothing.
 */
public final class Workers {
  // About twice what waking a parked thread costs.
  private static final long SHORT_SPIN_NANOS = 30_000;

  // Bridges the serial methods and flushes between the parallel parts of a heavy tick.
  private static final long LONG_SPIN_NANOS = 500_000;

  private final int maxHelpers;
  private final Executor executor;
  private final @Nullable OwnPool ownPool;
  private final Runnable helper = this::helpUntilIdle;
  private final AtomicInteger helpers = new AtomicInteger();
  private final AtomicInteger spinning = new AtomicInteger();
  private final SharingTrial trial = new SharingTrial();
  // Only the ticking thread writes these: any other asks inside work that it has asked about.
  private boolean isTiming;
  private long timedSince;
  private long timedNanos;
  private volatile Job[] jobs = {};
  private volatile @Nullable Thread idleTicker;
  private volatile long lastDemand = System.nanoTime() - SHORT_SPIN_NANOS;

  /**
   * The count includes the ticking thread. Given no executor, it starts threads as they are needed.
   */
  public Workers(int threads, @Nullable Executor executor) {
    maxHelpers = threads - 1;
    if (executor == null) {
      ownPool = new OwnPool(Math.max(1, maxHelpers));
      this.executor = ownPool;
    } else {
      ownPool = null;
      this.executor = executor;
    }
  }

  public boolean hasHelpers() {
    return maxHelpers > 0;
  }

  /** Asks, before work that is worth sharing, whether helpers do any good just now. */
  public boolean mayShare() {
    if (!isTiming && !trial.isOver()) {
      isTiming = true;
      timedSince = System.nanoTime();
    }
    return trial.shares();
  }

  /** Notes that no processor is running any more. */
  public void endSegment() {
    if (isTiming) {
      isTiming = false;
      timedNanos += System.nanoTime() - timedSince;
    }
  }

  public void endStep() {
    if (timedNanos != 0) {
      trial.record(timedNanos);
    }
    isTiming = false;
    timedNanos = 0;
  }

  /**
   * Returns whether a helper is awake or, by how closely work has been coming, would stay awake.
   * Any thread that runs a method may ask; a stale answer only costs time.
   */
  public boolean isInDemand() {
    return spinning.get() != 0 || System.nanoTime() - lastDemand < SHORT_SPIN_NANOS;
  }

  /** Notes the end of work that a helper could have shared, had it been awake. */
  public void noteDemand() {
    lastDemand = System.nanoTime();
  }

  /** Ends the threads that it started, and waits for them. */
  public void close() {
    if (ownPool != null) {
      ownPool.close();
    }
  }

  synchronized void open(Job job) {
    Job[] more = Arrays.copyOf(jobs, jobs.length + 1);
    more[more.length - 1] = job;
    jobs = more;
  }

  synchronized void close(Job job) {
    Job[] all = jobs;
    Job[] rest = new Job[all.length - 1];
    int count = 0;
    for (Job other : all) {
      if (other != job) {
        rest[count++] = other;
      }
    }
    jobs = rest;
  }

  /** Says that there are pieces for this many more threads. */
  void wake(int pieces) {
    LockSupport.unpark(idleTicker);
    for (int i = spinning.get(); i < pieces && enlist(); i++) {
      try {
        executor.execute(helper);
      } catch (RuntimeException | Error refused) {
        // The job's owner does the work instead. A pool that cannot start a thread throws an Error.
        helpers.decrementAndGet();
        return;
      }
    }
  }

  /** Runs one piece of the newest job that has any. */
  boolean helpOnce() {
    Job[] open = jobs;
    for (int i = open.length - 1; i >= 0; i--) {
      if (open[i].help()) {
        return true;
      }
    }
    return false;
  }

  /** Lets the ticking thread wait for a condition or for work; {@link #wake} ends its sleep. */
  void idleUntil(BooleanSupplier condition) {
    idleTicker = Thread.currentThread();
    await(() -> condition.getAsBoolean() || hasWork());
    idleTicker = null;
  }

  /**
   * Spins, then parks until unparked, while another thread works. An interrupt is kept for the
   * caller.
   */
  static void await(BooleanSupplier condition) {
    if (spinFor(condition, LONG_SPIN_NANOS)) {
      return;
    }
    boolean interrupted = false;
    while (!condition.getAsBoolean()) {
      LockSupport.park(condition);
      interrupted |= Thread.interrupted();
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void helpUntilIdle() {
    BooleanSupplier hasWork = this::hasWork;
    do {
      long credit = 0;
      for (boolean found = true; found; ) {
        long start = System.nanoTime();
        helpWhileThereIsWork();
        long idleSince = System.nanoTime();
        credit = Math.min(credit + idleSince - start, LONG_SPIN_NANOS);
        spinning.incrementAndGet();
        found = spinFor(hasWork, SHORT_SPIN_NANOS + credit);
        spinning.decrementAndGet();
        credit = Math.max(0, credit - (System.nanoTime() - idleSince));
      }
      helpers.decrementAndGet();
      // A waker may have counted on this helper just as it gave up.
    } while (hasWork() && enlist());
  }

  private void helpWhileThereIsWork() {
    boolean helped;
    do {
      helped = helpOnce();
    } while (helped);
  }

  private boolean enlist() {
    return helpers.getAndUpdate(count -> Math.min(count + 1, maxHelpers)) < maxHelpers;
  }

  private boolean hasWork() {
    for (Job job : jobs) {
      if (job.hasWork()) {
        return true;
      }
    }
    return false;
  }

  private static boolean spinFor(BooleanSupplier condition, long nanos) {
    long start = System.nanoTime();
    // With no Thread.onSpinWait, which Android 8 lacks. Reading the clock paces the loop.
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - start > nanos) {
        return false;
      }
    }
    return true;
  }
}
