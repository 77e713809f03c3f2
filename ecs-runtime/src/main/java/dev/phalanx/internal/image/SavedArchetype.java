package dev.phalanx.internal.image;

import dev.phalanx.internal.collect.IntList;
import java.util.List;

/**
 * A run of {@link Image#living} with the same types and shared values.
 *
 * @param types its types, and the sparse types that some of its rows have
 * @param sharedRows for each shared fragment among those, the row of its value
 */
public record SavedArchetype(int rows, List<SavedType> types, IntList sharedRows) {
  /** Rows per chunk. Part of the file format, since chunk values go by it. */
  public static final int CHUNK_ROWS = 4096;

  public int chunks() {
    return (rows + CHUNK_ROWS - 1) / CHUNK_ROWS;
  }

  public int words() {
    return (rows + Long.SIZE - 1) / Long.SIZE;
  }
}
