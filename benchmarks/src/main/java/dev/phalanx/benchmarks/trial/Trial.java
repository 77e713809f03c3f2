package dev.phalanx.benchmarks.trial;

/** One side's way of doing a workload. A timed operation is {@link #run}, then {@link #undo}. */
public interface Trial extends AutoCloseable {
  void run();

  /**
   * The second half of a workload that ends where it began. It is apart so that the middle can be
   * checked.
   */
  default void undo() {}

  /** Goes back to the start, untimed and before each iteration, if the work drifts as it runs. */
  default void rewind() {}

  /** Sums up the present state. Every side of a workload must give the same value. */
  long digest();

  @Override
  default void close() {}
}
