package dev.phalanx.internal.access;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Refuses direct calls that would race with a tick or pull the structure from under a loop. */
public final class Guard {
  private static final Object CLOSED = new Object();

  // The thread that is ticking, flushing or observing, or CLOSED.
  private final AtomicReference<@Nullable Object> owner = new AtomicReference<>();

  // Only the owner, or a caller between ticks, touches these.
  private boolean inProcessor;
  private int openLoops;
  // Who is running that may only read, and what to do instead.
  private @Nullable String readOnly;

  /** Checks a call that leaves the structure alone. */
  public void checkAccess(String call) {
    if (owner.get() != null) {
      checkOwner(call);
    }
  }

  /** Checks a call that changes the simulation, or else only presentation, and moves no row. */
  public void checkWrite(String call, boolean isSimulation) {
    checkAccess(call);
    if (readOnly != null && isSimulation) {
      throw new IllegalStateException(call + " was called from " + readOnly);
    }
  }

  /** Runs code that may read the world and write its presentation. A refusal ends on the reason. */
  public void whileReadOnly(String reason, Runnable listener) {
    readOnly = reason;
    openLoop();
    try {
      listener.run();
    } finally {
      closeLoop();
      readOnly = null;
    }
  }

  /** Checks a call that may add, move or remove rows. */
  public void checkChange(String call) {
    checkAccess(call);
    if (openLoops != 0) {
      checkWrite(call, true);
      throw new IllegalStateException(
          call
              + " was called inside a query's loop, or an initialiser of spawnMany or of a field, where it could move the rows being visited. Record the change with world.commands() and flush afterwards.");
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
  }

  /**
   * Takes the world unless this thread has it, and returns whether {@link #release} must follow.
   */
  public boolean claimIfFree() {
    return owner.get() == null && owner.compareAndSet(null, Thread.currentThread());
  }

  public void release() {
    owner.lazySet(null);
  }

  public void close() {
    owner.set(CLOSED);
  }

  public boolean isClosed() {
    return owner.get() == CLOSED;
  }

  public void setInProcessor(boolean inProcessor) {
    this.inProcessor = inProcessor;
  }

  /** Refuses changes of structure until {@link #closeLoop}, while rows are held by their places. */
  public void openLoop() {
    openLoops++;
  }

  public void closeLoop() {
    openLoops--;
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
