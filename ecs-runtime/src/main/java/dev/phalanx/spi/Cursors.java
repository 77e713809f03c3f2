package dev.phalanx.spi;

/**
 * Moves accessors from row to row, and refuses them once their call has ended. Where the JIT takes
 * an accessor apart, it sees that it is open throughout the loop, and drops the checks.
 */
public final class Cursors {
  private Cursors() {}

  /** Points a view at a row. */
  public static void seek(Cursor cursor, int row) {
    cursor.row = row;
  }

  /** Returns whether a sparse fragment's view is at an entity that lacks the fragment. */
  public static boolean isAbsent(Cursor view) {
    return view.row == SparseTable.ABSENT;
  }

  /** Makes a closed accessor usable again. */
  public static void open(Accessor accessor) {
    accessor.isClosed = false;
  }

  /** Makes every later use of an accessor throw. */
  public static void close(Accessor accessor) {
    // Six bytes, the most that the JIT inlines on a path that has never run, such as a finally
    // block's for exceptions. Any longer, and accessors would escape there and be allocated.
    accessor.isClosed = true;
  }

  /** Makes a spatial query's cursor ready for a call. */
  public static <N extends NearCursor> N openNear(N near) {
    ((NearCursor) near).reopen();
    return near;
  }

  /** Makes every use of such a cursor throw until it is opened again. */
  public static void closeNear(NearCursor near) {
    near.shut();
  }

  /** Returns the error for a closed accessor. It takes the class, so that no accessor escapes. */
  public static IllegalStateException stale(Class<?> type) {
    Class<?> outer = type.getEnclosingClass();
    String name =
        type == ChunkAccessor.class
            ? "Chunk"
            : (outer == null ? "" : outer.getSimpleName() + ".") + type.getSimpleName();
    return new IllegalStateException(
        "This "
            + name
            + " was kept after the call that received it. It holds no values, and only points at"
            + " rows that may now be other entities'. Keep the copy that get() returns, or the"
            + " entity's handle, instead.");
  }
}
