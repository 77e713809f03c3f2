package dev.phalanx.inspect;

/** What a tool implements to work between a world's steps. */
public interface StepListener {
  /**
   * Runs on the thread that called {@code tick} or {@code advance}, before that call does anything.
   * It may use the world, but not start a step. While it blocks, the game stands still. What it
   * throws is passed on, and the step is not taken.
   */
  void beforeStep();

  /** Runs once the world is closed, on the thread that closed it. */
  default void closed() {}
}
