package dev.phalanx.internal.storage.type;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Table;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One sort of column throughout a world, by chunk id, so that a lookup goes from the entity table
 * straight to its data. Whatever has a set here is allocated, moved and cleared with its rows.
 */
public class ColumnSet<C extends Column> {
  private static final int MAX_SPARES = 64;

  /** Whether {@link Column#clear} does anything. */
  public final boolean needsClearing;

  private final IntFunction<C> factory;
  private @Nullable C[] byChunk;
  private @Nullable Column waitingRow;

  // Full-size columns that relinked chunks have let go of. It never has to grow.
  private final ArrayDeque<Column> spares = new ArrayDeque<>(MAX_SPARES);

  /** The factory is given a capacity, and the array is empty. */
  ColumnSet(IntFunction<C> factory, @Nullable C[] byChunk, boolean needsClearing) {
    this.factory = factory;
    this.byChunk = byChunk;
    this.needsClearing = needsClearing;
  }

  /** Returns the column of the chunk with this id, or null if it has none. */
  public @Nullable C orNull(int chunkId) {
    @Nullable C[] all = byChunk;
    return chunkId >= 0 && chunkId < all.length ? all[chunkId] : null;
  }

  public C in(int chunkId) {
    return requireNonNull(byChunk[chunkId]);
  }

  /** Returns the array itself, which is replaced as it grows. */
  public @Nullable C[] byChunk() {
    return byChunk;
  }

  /** Returns a column for a chunk, and gets the memory to {@link #register} it. */
  public Column allocate(int chunkId, int capacity) {
    if (chunkId >= byChunk.length) {
      byChunk = Arrays.copyOf(byChunk, chunkId + 1 + chunkId / 2);
    }
    Column spare = capacity >= Table.MAX_ROWS ? spares.pollLast() : null;
    Column column = spare != null ? spare : factory.apply(capacity);
    assign(column, chunkId);
    return column;
  }

  /** Returns a column of one row, where a row can wait while others move. */
  public Column waitingRow() {
    if (waitingRow == null) {
      waitingRow = factory.apply(1);
    }
    return waitingRow;
  }

  /** Tells a column which chunk it is for. */
  void assign(Column column, int chunkId) {}

  /** Makes a column a chunk's own, or given null leaves the chunk without one. */
  public void register(int chunkId, @Nullable Column column) {
    @Nullable Column[] all = byChunk;
    all[chunkId] = column;
  }

  /** Keeps a cleared, full-size column for the next chunk that needs one. */
  public void keepSpare(Column column) {
    if (spares.size() < MAX_SPARES) {
      spares.add(column);
    }
  }

  public void discardSpares() {
    spares.clear();
  }

  /** Lets go of the room for chunk ids from a limit on, none of which is in use. */
  public void trim(int chunkIds) {
    byChunk = Arrays.copyOf(byChunk, Math.min(byChunk.length, chunkIds));
  }
}
