package dev.phalanx.tests.parallel;

import dev.phalanx.World;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Makes work look heavy to the executor, which goes by measured time, and lets threads prove that
 * they work at once. A busy machine only makes the work look heavier.
 */
public final class Load {
  private static final int PATIENCE_SECONDS = 30;

  private Load() {}

  /** Ticks often enough for the executor to have measured everything. */
  public static void warmUp(World world) {
    for (int tick = 0; tick < 3; tick++) {
      world.tick(0);
    }
  }

  /** Takes at least this long, and keeps the core. */
  public static void spin(int microseconds) {
    long end = System.nanoTime() + microseconds * 1000L;
    while (System.nanoTime() - end < 0) {
      Thread.onSpinWait();
    }
  }

  /** Takes at least a millisecond, and lets other threads have the core. */
  public static void nap() {
    try {
      Thread.sleep(1);
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Waits for a condition, and fails if it never comes. */
  public static void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("Waited in vain for " + what);
      }
      nap();
    }
  }

  /** Holds each thread that arrives until enough different ones have. */
  public static final class Meeting {
    private final int size;
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();

    public Meeting(int size) {
      this.size = size;
    }

    public void attend() {
      threads.add(Thread.currentThread());
      await(size + " threads at once", () -> threads.size() >= size);
    }

    public Set<Thread> threads() {
      return threads;
    }
  }
}
