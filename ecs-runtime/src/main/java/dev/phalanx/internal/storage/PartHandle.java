package dev.phalanx.internal.storage;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.PartTable;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** One user's way to ask for a tag or a shared fragment by entity. */
public final class PartHandle implements PartTable {
  private final Storage storage;
  private final StoredType type;
  private final @Nullable Guard guard;

  /** The guard is null for a processor's lookup. */
  public PartHandle(Storage storage, StoredType type, @Nullable Guard guard) {
    this.storage = storage;
    this.type = type;
    this.guard = guard;
  }

  @Override
  public boolean has(long entity) {
    if (guard != null) {
      guard.checkAccess(GuardedTable.CALL);
    }
    int place = storage.entities.place(entity);
    return place != Table.NOWHERE && storage.chunks.at(place).has(Table.row(place), type);
  }

  @Override
  public Object value(long entity) {
    if (!has(entity)) {
      throw storage.entities.missing(entity, type.descriptor);
    }
    return storage.chunks.at(storage.entities.place(entity)).value(type);
  }
}
