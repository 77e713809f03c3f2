package dev.phalanx.internal.change;

import dev.phalanx.Reservations;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.spi.Table;

/**
 * The handles that have been reserved and not yet released. Its users never overlap, since
 * reserving is a write.
 */
public final class Reserver implements Reservations {
  private final EntityTable entities;
  private final LongSet unbuilt = new LongSet();

  Reserver(EntityTable entities) {
    this.entities = entities;
  }

  @Override
  public long reserve() {
    unbuilt.makeRoom();
    long handle = entities.reserve();
    unbuilt.add(handle);
    return handle;
  }

  boolean isEmpty() {
    return unbuilt.size() == 0;
  }

  boolean isUnbuilt(long handle) {
    return unbuilt.contains(handle);
  }

  /** Releases the handles that never came to life. */
  void releaseUnbuilt() {
    for (int i = 0; i < unbuilt.size(); i++) {
      long handle = unbuilt.get(i);
      if (entities.isReserved(handle)) {
        entities.release(handle);
      }
    }
    unbuilt.clear();
  }

  void releaseSpareMemory() {
    unbuilt.trim(Table.MAX_ROWS);
  }
}
