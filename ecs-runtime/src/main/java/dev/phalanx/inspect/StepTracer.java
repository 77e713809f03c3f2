package dev.phalanx.inspect;

import org.jspecify.annotations.Nullable;

/**
 * Hears of each processor and flush of a step. The processors then run one at a time, neither fused
 * nor overlapped, with the same result. The calls come on the ticking thread, may read the world
 * but not change it, and do not count in the timings.
 */
public interface StepTracer {
  /** Called before a processor that is switched on, or with null before a flush that has work. */
  void before(@Nullable Class<?> processor);

  /** Called before {@link #after} with what it threw, which is then passed on as usual. */
  default void threw(Throwable failure) {}

  /** Called after it, even if it threw. A processor's commands wait for the next flush. */
  void after(@Nullable Class<?> processor);
}
