package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.EntityTable;
import dev.phalanx.internal.storage.RowMover;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.internal.storage.Types;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A short way for a spawn that is given the same sorts of part as an earlier one, if those are only
 * fragments' values and tags and nothing observes them.
 */
public final class LastSpawn {
  private static final int NO_COLUMN = -1;

  // Learning allocates, so spawns of many sorts in turn do it only now and then.
  private static final int SPAWNS_BETWEEN_LESSONS = 64;

  private final Types types;
  private final EntityTable entities;
  private final RowMover mover;

  private @Nullable Archetype archetype;

  private int partCount;
  private @Nullable Part first;

  private int spawnsToSkip;

  // Linked, because the JIT's preparations for a counted loop cost more than a few parts do.
  private record Part(int index, Class<?> type, int column, @Nullable Part next) {}

  LastSpawn(Storage storage) {
    types = storage.types;
    entities = storage.entities;
    mover = storage.mover;
  }

  /** Spawns an entity, or returns {@code NONE} and changes nothing. */
  public long repeat(Object[] parts) {
    ChunkStore chunk = archetype == null ? null : archetype.last;
    if (chunk == null || chunk.size == chunk.entities.length || !areAlike(parts)) {
      return Entities.NONE;
    }
    Column[] columns = chunk.columns;
    int row = chunk.size;
    try {
      for (Part part = first; part != null; part = part.next) {
        if (part.column != NO_COLUMN) {
          columns[part.column].write(row, parts[part.index]);
        }
      }
    } catch (Throwable fromAccessor) {
      // The long way fails again, spends a handle as it always does, and clears the row.
      return Entities.NONE;
    }
    long entity = entities.reserve();
    mover.create(chunk, entity);
    return entity;
  }

  /**
   * Remembers parts that have been checked, and their archetype, if {@link #repeat} can do them.
   */
  void learn(Object[] parts, Archetype to) {
    if (--spawnsToSkip >= 0) {
      return;
    }
    spawnsToSkip = SPAWNS_BETWEEN_LESSONS;
    if (!to.observedOnAdd && !(to == archetype && areAlike(parts)) && areSimple(parts)) {
      archetype = to;
      partCount = parts.length;
      first = null;
      for (int i = parts.length - 1; i >= 0; i--) {
        StoredType type = types.ofPart(parts[i]);
        first = new Part(i, type.javaType, Arrays.asList(to.fragments).indexOf(type), first);
      }
    }
  }

  private boolean areAlike(Object[] parts) {
    if (parts.length != partCount) {
      return false;
    }
    for (Part part = first; part != null; part = part.next) {
      Object given = parts[part.index];
      if (given == null || (part.column == NO_COLUMN ? given : given.getClass()) != part.type) {
        return false;
      }
    }
    return true;
  }

  private boolean areSimple(Object[] parts) {
    for (Object part : parts) {
      if (Editor.isCompound(part)) {
        return false;
      }
      StoredType type = types.ofPart(part);
      if (type.kind != (part instanceof Class ? Kind.TAG : Kind.FRAGMENT)
          || !type.takesAnyValue()) {
        return false;
      }
    }
    return true;
  }
}
