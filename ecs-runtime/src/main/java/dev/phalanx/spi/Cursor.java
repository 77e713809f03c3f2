package dev.phalanx.spi;

/** The base of generated views and query rows: an accessor that moves from row to row. */
public abstract class Cursor extends Accessor {
  /** The row that the view reads. */
  protected int row;

  /** For generated subclasses. */
  protected Cursor() {}
}
