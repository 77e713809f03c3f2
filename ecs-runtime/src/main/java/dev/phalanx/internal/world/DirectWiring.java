package dev.phalanx.internal.world;

import dev.phalanx.internal.storage.GuardedTable;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Table;
import dev.phalanx.spi.Wiring;

/** The wiring of lookups and queries that are used between ticks. */
final class DirectWiring implements Wiring {
  private static final int[] NO_WATCHERS = {};

  private final Storage storage;

  DirectWiring(Storage storage) {
    this.storage = storage;
  }

  @Override
  public Table read(Class<?> type) {
    return new GuardedTable(storage, storage.types.of(type), NO_WATCHERS);
  }

  @Override
  public Table write(Class<?> type) {
    StoredType stored = storage.types.of(type);
    return new GuardedTable(storage, stored, stored.watchers);
  }

  @Override
  public Selection select(Filter filter) {
    return storage.queries.direct(filter);
  }
}
