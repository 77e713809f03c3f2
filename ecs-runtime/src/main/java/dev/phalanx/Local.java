package dev.phalanx;

/**
 * Scratch space for one unit of work: a partial sum, a queue of ops. The world builds instances
 * with the no-argument constructor and reuses them. Units do not depend on the thread count.
 */
public interface Local {
  /** Empties this instance. Called before each unit of work. */
  void reset();
}
