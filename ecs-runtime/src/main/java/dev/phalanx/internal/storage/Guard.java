package dev.phalanx.internal.storage;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Refuses direct calls that would race with a tick or pull the structure from under a loop. Every
 * check also finishes the open {@link RowBatch}, so whoever passes one finds the storage whole.
 */
public final class Guard {
  private static final Object CLOSED = new Object();

  // The thread that is ticking, flushing or observing, or CLOSED.
  private final AtomicReference<@Nullable Object> owner = new AtomicReference<>();

  // Only the owner, or a caller between ticks, touches these.
  private boolean inProcessor;
  private int openLoops;

  // No owner, loop or batch. It is plain, so that a loop of the shortest calls reads it once.
  private boolean isFree = true;

  private final RowBatch batch;
  private volatile boolean hasBatch;

  Guard(RowBatch batch) {
    this.batch = batch;
  }

  /**
   * Returns whether any call can go ahead with no check. A thread that was already calling when a
   * tick began may not see that tick, but it was racing with it whatever this says.
   */
  public boolean isFree() {
    return isFree;
  }

  /** Opens the batch as {@link RowBatch#open} does, if the world {@link #isFree}. */
  public boolean openBatch(Archetype from, int vacated, @Nullable Archetype to) {
    boolean opened = isFree && batch.open(from, vacated, to);
    if (opened) {
      isFree = false;
      hasBatch = true;
    }
    return opened;
  }

  /** Checks a call that leaves the structure alone. */
  public void checkAccess(String call) {
    if (owner.get() != null) {
      checkOwner(call);
    }
    finishBatch();
  }

  /** Checks a call that may add, move or remove rows. */
  public void checkChange(String call) {
    checkAccess(call);
    if (openLoops != 0) {
      throw new IllegalStateException(
          call
              + " was called inside a query's loop or a spawnMany initialiser, where it could move the rows being visited. Record the change with world.commands() and flush afterwards.");
    }
  }

  /** Checks a call that only makes sense between ticks. */
  public void checkBetweenTicks(String call) {
    checkChange(call);
    if (owner.get() != null) {
      throw new IllegalStateException(
          call
              + " was called from a hook, listener or deferred command, while the world is at work. Call it after tick, run or flush returns.");
    }
  }

  /** Takes the world for this thread between ticks. {@link #release} must follow. */
  public void claim(String call) {
    do {
      checkBetweenTicks(call);
    } while (!owner.compareAndSet(null, Thread.currentThread()));
    isFree = false;
  }

  /**
   * Takes the world unless this thread has it, and returns whether {@link #release} must follow.
   */
  public boolean claimIfFree() {
    boolean claimed = owner.get() == null && owner.compareAndSet(null, Thread.currentThread());
    if (claimed) {
      isFree = false;
    }
    return claimed;
  }

  public void release() {
    isFree = openLoops == 0;
    owner.lazySet(null);
  }

  public void close() {
    finishBatch();
    isFree = false;
    owner.set(CLOSED);
  }

  public boolean isClosed() {
    return owner.get() == CLOSED;
  }

  public void setInProcessor(boolean inProcessor) {
    this.inProcessor = inProcessor;
  }

  public void openLoop() {
    openLoops++;
    isFree = false;
  }

  public void closeLoop() {
    openLoops--;
    isFree = openLoops == 0 && owner.get() == null;
  }

  void finishBatch() {
    if (hasBatch) {
      finishBatchOnce();
    }
  }

  // Under a lock, so that threads that only read cannot break the storage between them.
  private synchronized void finishBatchOnce() {
    if (hasBatch) {
      batch.finish();
      isFree = true;
      hasBatch = false;
    }
  }

  private void checkOwner(String call) {
    Object current = owner.get();
    if (current == CLOSED) {
      throw new IllegalStateException(call + " was called on a closed world. Build a new one.");
    }
    String fromProcessor =
        "processor declares what it needs as parameters: Commands for changes, a lookup or a named query for other entities.";
    if (current instanceof Thread thread && thread != Thread.currentThread()) {
      throw new IllegalStateException(
          call
              + " was called from the thread \""
              + Thread.currentThread().getName()
              + "\" during a tick on the thread \""
              + thread.getName()
              + "\". Call it between ticks. A "
              + fromProcessor);
    }
    if (inProcessor) {
      throw new IllegalStateException(
          call + " was called from inside a processor. A " + fromProcessor);
    }
  }
}
