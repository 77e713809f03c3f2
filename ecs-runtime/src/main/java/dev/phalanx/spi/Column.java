package dev.phalanx.spi;

import org.jspecify.annotations.Nullable;

/** One type's arrays in one chunk: an array per field, all indexed by the same row. */
public abstract class Column {
  /** For generated subclasses. */
  protected Column() {}

  /** Returns the array of the field at this index of {@link DataType#fields}. */
  public abstract Object array(int field);

  /** Returns a new value with a row's fields. */
  public abstract Object read(int row);

  /** Stores a value that has passed {@link DataType#check}. */
  public abstract void write(int row, Object value);

  /**
   * Gives the rows from {@code from} up to {@code to} their defaults: zeros for a record, and for a
   * class the fields of a new instance per row, where a nested record left null counts as zeros.
   */
  public abstract void reset(int from, int to);

  /** Copies a row to a column of the same type, which may be this one. */
  public abstract void copyRow(int row, Column target, int targetRow);

  /**
   * Copies the rows from {@code lastRow} down to the rows from {@code targetRow} up. Only a
   * fragment's column can.
   */
  public void copyBackwards(int lastRow, Column target, int targetRow, int count) {
    throw notInRows();
  }

  /**
   * Fills holes in turn from this column's last rows, backwards. Before a hole is filled, its row
   * is appended to the target, if there is one. Only a fragment's column can.
   *
   * @param columns this type's columns by {@link Table#chunk}
   * @param holes places, of which the first {@code count} are used
   */
  public void fillHoles(
      int lastRow,
      @Nullable Column[] columns,
      int[] holes,
      int count,
      @Nullable Column target,
      int targetRow) {
    throw notInRows();
  }

  /** Assigns a row's fields to an instance of a mutable shared class; false if the type cannot. */
  public boolean readInto(int row, Object target) {
    return false;
  }

  /**
   * Has the first row give the very records that were written to another column's first row. Only a
   * shared or chunk class's column does, for records that cannot change.
   */
  public void keepRecordsOf(Column other) {}

  private UnsupportedOperationException notInRows() {
    return new UnsupportedOperationException(getClass().getName() + " is not stored in rows");
  }
}
