package dev.phalanx.spi;

import org.jspecify.annotations.Nullable;

/**
 * One type's data throughout a world. A table from {@link Wiring#write} marks what it hands out as
 * changed, in {@link #value} and {@link #placeToWrite}.
 *
 * <p>A place is a chunk and a row in one {@code int}, and is never {@link #NOWHERE} for a real row.
 */
public interface Table {
  /** The place of no row. */
  int NOWHERE = 0;

  /** The low bits of a place that hold its row. */
  int ROW_BITS = 12;

  /** The most rows that a chunk holds. */
  int MAX_ROWS = 1 << ROW_BITS;

  /** Returns the chunk of a place. */
  static int chunk(int place) {
    // Signed, though no place is negative: the JIT then merges a test of both bounds with its own.
    return place >> ROW_BITS;
  }

  /** Returns the row of a place. */
  static int row(int place) {
    return place & (MAX_ROWS - 1);
  }

  /** Returns whether a chunk has the type. */
  boolean isIn(RawChunk chunk);

  /** Returns the column of a chunk that has the fragment. */
  FieldColumn column(RawChunk chunk);

  /** Returns the value of a chunk that has the shared or chunk fragment. */
  Object value(RawChunk chunk);

  /** Returns a chunk's {@link #column} or {@link #value}, or null if it lacks the type. */
  @Nullable Object contentOf(RawChunk chunk);

  /** Returns whether an entity is alive and has the fragment. */
  boolean has(long entity);

  /** Returns an entity's place, or {@link #NOWHERE} if it is dead. It may lack the fragment. */
  int place(long entity);

  /** Like {@link #place}, for a caller that is about to write. */
  int placeToWrite(long entity);

  /** Returns a fragment's columns by {@link #chunk}, grown from {@link DataType#newColumnTable}. */
  @Nullable FieldColumn[] columns();

  /** Returns the exception for an entity that has no column: it is dead or lacks the fragment. */
  RuntimeException missing(long entity);
}
