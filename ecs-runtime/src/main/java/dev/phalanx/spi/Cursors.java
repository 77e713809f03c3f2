package dev.phalanx.spi;

/** Moves views from row to row. */
public final class Cursors {
  private Cursors() {}

  /** Points a view at a row. */
  public static void seek(Cursor cursor, int row) {
    cursor.row = row;
  }
}
