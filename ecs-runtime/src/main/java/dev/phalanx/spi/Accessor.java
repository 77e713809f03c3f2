package dev.phalanx.spi;

/**
 * The base of all that is valid only during the call that received it. Its methods are in {@link
 * Cursors}, where they neither collide with a fragment's fields nor show in code completion.
 */
public abstract class Accessor {
  /** Whether its call has ended. */
  protected boolean isClosed;

  /** For generated subclasses. */
  protected Accessor() {}
}
