package dev.phalanx.inspect;

import org.jspecify.annotations.Nullable;

/** What a tool implements to work between a world's steps. */
public interface StepListener {
  /**
   * Runs on the thread that called {@code tick} or {@code advance}, before that call does anything.
   * It may use the world, but not start a step. While it blocks, the game stands still. What it
   * throws is passed on, and the step is not taken.
   */
  void beforeStep();

  /**
   * Returns what is to follow the coming step, or null. It is asked after each {@link #beforeStep},
   * and holds until the next.
   */
  default @Nullable StepTracer tracer() {
    return null;
  }

  /** Runs once the world is closed, on the thread that closed it. */
  default void closed() {}
}
