package dev.phalanx.spi;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * How a named query makes its rows, for a loop that the runtime drives.
 *
 * @param <R> the query's row
 */
public final class RowSource<R extends Cursor> {
  private final BiFunction<RawChunk, @Nullable Cursor[], R> factory;
  private final List<Object> tables;

  /**
   * Describes a query.
   *
   * @param factory makes a chunk's row, and puts each getter's view, if it has one, in the array
   * @param tables for each getter, its {@link Table} or {@link SparseTable}
   */
  public RowSource(BiFunction<RawChunk, @Nullable Cursor[], R> factory, Object... tables) {
    this.factory = factory;
    this.tables = List.of(tables);
  }

  /** Returns the factory, whose class is the same for all instances of one query. */
  public BiFunction<RawChunk, @Nullable Cursor[], R> factory() {
    return factory;
  }

  /** Returns the tables. */
  public List<Object> tables() {
    return tables;
  }
}
