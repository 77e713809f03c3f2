package dev.phalanx.benchmarks.game;

/**
 * A peer, or plain objects, with each workload's whole tick written in its own terms. Each method
 * spawns the units and returns the tick, so only one may be called.
 */
public interface Game extends AutoCloseable {
  /** Cures the last tick's poisoned, poisons others, and takes their damage from their health. */
  Runnable status();

  /** Wounds a few units, lists them by hand, and sets the health bar of each on the list. */
  Runnable changes();

  /** Moves a few roots, then places each node at its velocity's offset from its parent. */
  Runnable tree();

  /** Steers each unit towards its prey. */
  Runnable chase();

  /** Destroys a few units and spawns them afresh, then moves all. */
  Runnable replace();

  /** Hashes a unit's position, velocity, health, first extra float and kind. */
  long digest(int unit);

  @Override
  default void close() {}
}
