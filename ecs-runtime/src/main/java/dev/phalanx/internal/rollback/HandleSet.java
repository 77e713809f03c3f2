package dev.phalanx.internal.rollback;

import dev.phalanx.Entities;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.entity.EntityTable;
import java.util.Arrays;

/** Handles that were all alive at one moment, and so have different indices. */
final class HandleSet {
  private long[] byIndex = {};

  void resetTo(LongList handles) {
    Arrays.fill(byIndex, Entities.NONE);
    for (int i = 0; i < handles.size(); i++) {
      int index = EntityTable.index(handles.get(i));
      if (index >= byIndex.length) {
        byIndex = Arrays.copyOf(byIndex, index + index / 2 + 16);
      }
      byIndex[index] = handles.get(i);
    }
  }

  boolean contains(long entity) {
    int index = EntityTable.index(entity);
    return index < byIndex.length && byIndex[index] == entity;
  }
}
