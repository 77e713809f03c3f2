package dev.phalanx.spi;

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

  /** Assigns a row's fields to an instance of a mutable shared class; false if the type cannot. */
  public boolean readInto(int row, Object target) {
    return false;
  }
}
