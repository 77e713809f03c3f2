package dev.phalanx.internal.storage;

import dev.phalanx.spi.Column;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import java.lang.reflect.Array;

/**
 * Brings the way to some chunks' arrays into the cache. In a world that outgrows the cache, a loop
 * waits at each chunk for the chunk, then a column, then an array; here those waits overlap.
 */
public final class ReadAhead {
  // Fewer chunks than this are likely to be in the cache already.
  private static final int LEAST_CHUNKS = 64;

  // Few enough that what is read is still in the cache when the loop gets there.
  private static final int CHUNKS_AT_ONCE = 8;

  private final StoredType[] fragments;

  // Keeps the JIT from dropping the reads.
  @SuppressWarnings("UnusedVariable")
  private int sink;

  public ReadAhead(Types types, Filter filter) {
    fragments =
        filter.required().stream()
            .map(types::of)
            .filter(type -> type.kind == Kind.FRAGMENT)
            .toArray(StoredType[]::new);
  }

  /** Takes note that a loop over the first {@code count} chunks has come to one. */
  public void at(ChunkStore[] chunks, int index, int count) {
    if (count >= LEAST_CHUNKS
        && index % CHUNKS_AT_ONCE == 0
        && chunks[index].size == ChunkStore.MAX_ROWS) {
      read(chunks, index, Math.min(count, index + CHUNKS_AT_ONCE));
    }
  }

  private void read(ChunkStore[] chunks, int from, int to) {
    int lengths = 0;
    for (int i = from; i < to; i++) {
      for (StoredType type : fragments) {
        Column column = type.columnOrNull(chunks[i].id);
        for (int field = 0; column != null && field < type.fieldCount; field++) {
          lengths += Array.getLength(column.array(field));
        }
      }
    }
    sink = lengths;
  }
}
