package dev.phalanx.internal.exec;

/** Work that idle threads can take pieces of. */
interface Job {
  /** Whether a helper would find a piece to take. */
  boolean hasWork();

  /** Runs one piece if there is one, and returns whether there was. Never throws. */
  boolean help();
}
