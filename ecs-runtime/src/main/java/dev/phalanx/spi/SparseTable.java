package dev.phalanx.spi;

/**
 * A sparse fragment's values throughout a world. They lie in one column, where an entity's row has
 * nothing to do with its row in a chunk.
 */
public interface SparseTable {
  /** The row of an entity that does not have the fragment. */
  int ABSENT = -1;

  /** Returns the column. It is replaced only when the structure changes. */
  FieldColumn column();

  /** Returns the row of an entity that is known to be alive, or {@link #ABSENT}. */
  int rowOfLiving(long entity);

  /**
   * Returns the row of the entity at a place, or {@link #ABSENT}, also for {@link Table#NOWHERE}.
   */
  int rowAt(int place);

  /** Returns whether an entity is alive and has the fragment. */
  boolean has(long entity);

  /** Returns an entity's row, or throws if it is dead or lacks the fragment. */
  int row(long entity);

  /** Like {@link #row}, for a caller that is about to write. */
  int rowToWrite(long entity);
}
