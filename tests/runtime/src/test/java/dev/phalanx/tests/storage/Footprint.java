package dev.phalanx.tests.storage;

import java.lang.management.ManagementFactory;

/** Measures memory. */
public final class Footprint {
  private Footprint() {}

  /** Returns the bytes in use after a full collection. */
  public static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /**
   * Returns the least that this thread allocates in one of several runs, so warm-up is left out.
   */
  public static long allocatedBy(Runnable work) {
    var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int run = 0; run < 6; run++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      work.run();
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    return least;
  }
}
