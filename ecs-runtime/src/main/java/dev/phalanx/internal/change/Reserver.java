package dev.phalanx.internal.change;

import dev.phalanx.Reservations;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.EntityTable;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/**
 * The handles that have been reserved and not yet released. Its users never overlap, since
 * reserving is a write.
 */
public final class Reserver implements Reservations {
  private final EntityTable entities;
  private final LongArrayList inOrder = new LongArrayList();
  private final LongOpenHashSet unbuilt = new LongOpenHashSet();

  Reserver(EntityTable entities) {
    this.entities = entities;
  }

  @Override
  public long reserve() {
    long handle = entities.reserve();
    inOrder.add(handle);
    unbuilt.add(handle);
    return handle;
  }

  boolean isEmpty() {
    return inOrder.isEmpty();
  }

  boolean isUnbuilt(long handle) {
    return unbuilt.contains(handle);
  }

  /** Releases the handles that never came to life. */
  void releaseUnbuilt() {
    for (int i = 0; i < inOrder.size(); i++) {
      long handle = inOrder.getLong(i);
      if (unbuilt.remove(handle) && entities.isReserved(handle)) {
        entities.release(handle);
      }
    }
    inOrder.clear();
  }

  void releaseSpareMemory() {
    inOrder.trim(ChunkStore.MAX_ROWS);
    unbuilt.trim(ChunkStore.MAX_ROWS);
  }
}
