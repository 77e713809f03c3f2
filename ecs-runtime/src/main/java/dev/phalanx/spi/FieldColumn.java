package dev.phalanx.spi;

/** One type's arrays in one chunk: an array per field, all indexed by the same row. */
public abstract class FieldColumn extends Column {
  /** For generated subclasses. */
  protected FieldColumn() {}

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

  /** Assigns a row's fields to an instance of a mutable shared class; false if the type cannot. */
  public boolean readInto(int row, Object target) {
    return false;
  }

  /**
   * Has the first row give the very records that were written to another column's first row. Only a
   * shared or chunk class's column does, for records that cannot change.
   */
  public void keepRecordsOf(FieldColumn other) {}
}
