package dev.phalanx;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Optional calls to a processor or subsystem: subsystems first, then processors in schedule order.
 */
public interface Lifecycle {
  /** Called once, when the world has been built. */
  default void start(World world) {}

  /**
   * Writes the state that later ticks depend on, for a snapshot or a hash. It answers for all the
   * fields of its class, and must change nothing.
   */
  default void save(DataOutput out) throws IOException {}

  /** Reads back all that {@link #save} wrote. */
  default void load(DataInput in) throws IOException {}

  /** Called before a restore, while the world still holds the run that is being abandoned. */
  default void beforeRestore(World world) {}

  /** Called after a restore, when every {@link #load} has run. */
  default void afterRestore(World world) {}

  /**
   * Called when a {@link Timeline#rollBack} has replayed its steps, or failed to. Its restore calls
   * {@link #beforeRestore} and {@link #afterRestore} too, but not those of a presentation class.
   */
  default void afterRollback(World world) {}

  /** Called once when the world closes, in the reverse order of {@link #start}. */
  default void close() {}
}
