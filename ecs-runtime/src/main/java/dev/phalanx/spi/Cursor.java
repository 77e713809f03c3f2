package dev.phalanx.spi;

/**
 * The base of generated views. Its one method is in {@link Cursors}, out of users' code completion.
 */
public abstract class Cursor {
  /** The row that the view reads. */
  protected int row;

  /** For generated subclasses. */
  protected Cursor() {}
}
