package dev.phalanx.tests.model;

import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Transient;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Gets a parallel method onto several threads and sees that it did. The executor goes by measured
 * cost, so the first row of each tick lingers until a second thread arrives, or for a moment.
 */
@Transient
@Concurrent
public final class Crew {
  private final boolean hasHelpers;
  private final AtomicReference<Thread> first = new AtomicReference<>();
  private volatile boolean sharedThisTick;
  private volatile boolean everShared;

  public Crew(int threads) {
    hasHelpers = threads > 1;
  }

  public void beginTick() {
    first.set(null);
    sharedThisTick = false;
  }

  public void arrive() {
    if (!hasHelpers || sharedThisTick) {
      return;
    }
    if (first.compareAndSet(null, Thread.currentThread())) {
      int naps = everShared ? 5 : 200;
      do {
        LockSupport.parkNanos(200_000);
      } while (!sharedThisTick && --naps > 0);
    } else if (first.get() != Thread.currentThread()) {
      sharedThisTick = true;
      everShared = true;
    }
  }

  public boolean everShared() {
    return everShared;
  }
}
