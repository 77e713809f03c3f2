package dev.phalanx.internal.storage.table;

import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The room for all the entities of a restore. Making it changes nothing that users can see, and
 * {@link #begin} then meets no limit and runs no user code.
 */
public final class RestoredChunks {
  private final ChunkAllocator allocator;
  private final StoredChunk[] chunks;
  private final BitSet reusedIds = new BitSet();

  /**
   * Takes over those of the world's chunks that fit, and makes the rest.
   *
   * @param rows by archetype, in iteration order; at most {@link ChunkAllocator#MAX_CHUNKS} chunks'
   *     worth
   */
  public RestoredChunks(ChunkAllocator allocator, Map<Archetype, Integer> rows) {
    this.allocator = allocator;
    List<@Nullable StoredChunk> reused = new ArrayList<>();
    rows.forEach((archetype, count) -> reuse(archetype, count, reused));
    chunks = reused.toArray(new StoredChunk[0]);
    int next = 0;
    int id = 0;
    for (Map.Entry<Archetype, Integer> entry : rows.entrySet()) {
      for (int index = 0, left = entry.getValue();
          left > 0;
          index++, next++, left -= Table.MAX_ROWS) {
        if (chunks[next] == null) {
          // Any id that is not reused is free once the old chunks have gone.
          id = reusedIds.nextClearBit(id + 1);
          chunks[next] = allocator.prepare(id, entry.getKey(), index, left);
        }
      }
    }
  }

  /** Drops the world's rows, and returns the empty chunks to fill, in iteration order. */
  public List<StoredChunk> begin() {
    allocator.replaceAll(chunks, reusedIds);
    return Arrays.asList(chunks);
  }

  private void reuse(Archetype archetype, int rows, List<@Nullable StoredChunk> reused) {
    archetype.makeRoomForChunks((rows - 1) / Table.MAX_ROWS + 1);
    StoredChunk spare = archetype.spare;
    for (int index = 0, left = rows; left > 0; index++, left -= Table.MAX_ROWS) {
      StoredChunk chunk = index < archetype.chunkCount ? archetype.chunks[index] : spare;
      spare = spare != null && chunk == spare ? spare.nextSpare : spare;
      if (chunk != null && chunk.entities.length >= Math.min(left, Table.MAX_ROWS)) {
        reusedIds.set(chunk.id);
        reused.add(chunk);
      } else {
        reused.add(null);
      }
    }
  }
}
