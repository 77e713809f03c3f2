package dev.phalanx;

import dev.phalanx.internal.storage.entity.EntityTable;

/**
 * Entity handles. A handle is a {@code long} that holds an index and a generation. A processor
 * takes this as a parameter to ask whether one is alive.
 */
public sealed interface Entities permits EntityTable {
  /** The handle that names no entity, and so the default of an entity field. */
  long NONE = 0;

  /** Returns whether an entity has been spawned and not yet destroyed. */
  boolean isAlive(long entity);

  /** Returns a handle as messages print it: {@code 12v3} is index 12 in its third generation. */
  static String toString(long entity) {
    return entity == NONE ? "NONE" : Integer.toUnsignedString((int) entity) + "v" + (entity >>> 32);
  }
}
