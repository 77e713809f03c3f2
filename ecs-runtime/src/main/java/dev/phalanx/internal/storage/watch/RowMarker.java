package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Table;

/** Sets the change marks for one lookup's writes. */
public final class RowMarker {
  private final int[] slots;
  private final ColumnSet<RowBits> marks;
  private final boolean locks;

  /** Ask for locks only where other threads may run: a lock keeps cache misses from overlapping. */
  public RowMarker(Types types, int[] slots, boolean locks) {
    this.slots = slots;
    this.locks = locks;
    marks = types.marks;
  }

  /** Returns the marker of a lookup that cannot write. */
  public static RowMarker none(Types types) {
    return new RowMarker(types, new int[0], false);
  }

  public boolean isWatched() {
    return slots.length != 0;
  }

  public void mark(int place) {
    RowBits bits = marks.in(Table.chunk(place));
    for (int slot : slots) {
      if (!locks) {
        bits.set(slot, Table.row(place));
      } else if (!bits.has(slot, Table.row(place))) {
        synchronized (bits) {
          bits.set(slot, Table.row(place));
        }
      }
    }
  }

  public void markAll(StoredChunk chunk) {
    chunk.mark(slots, 0, chunk.size);
  }
}
