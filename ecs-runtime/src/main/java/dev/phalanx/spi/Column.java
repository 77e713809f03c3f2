package dev.phalanx.spi;

/**
 * Something that each row of one chunk has. These calls are all that moving rows needs of it. A
 * target is a column of the same class, and may be this one. None of them allocates.
 */
public abstract class Column {
  /** For subclasses. */
  protected Column() {}

  /** Copies one row. */
  public abstract void copyRow(int row, Column target, int targetRow);

  /** Copies adjacent rows to rows that they do not overlap. */
  public void copyRows(int row, Column target, int targetRow, int count) {
    for (int i = 0; i < count; i++) {
      copyRow(row + i, target, targetRow + i);
    }
  }

  /** Copies the rows from {@code lastRow} down to the rows from {@code targetRow} up. */
  public void copyBackwards(int lastRow, Column target, int targetRow, int count) {
    for (int i = 0; i < count; i++) {
      copyRow(lastRow - i, target, targetRow + i);
    }
  }

  /** Lets go of what the rows from {@code from} up to {@code to} hold, since they are gone. */
  public void clear(int from, int to) {}
}
