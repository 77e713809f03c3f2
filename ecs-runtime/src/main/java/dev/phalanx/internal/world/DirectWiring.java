package dev.phalanx.internal.world;

import dev.phalanx.internal.storage.GuardedTable;
import dev.phalanx.internal.storage.PartHandle;
import dev.phalanx.internal.storage.SparseHandle;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.watch.RowMarker;
import dev.phalanx.internal.storage.watch.TrackedSelection;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Index;
import dev.phalanx.spi.PartTable;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.SparseTable;
import dev.phalanx.spi.Table;
import dev.phalanx.spi.Wiring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The wiring of lookups and queries that are used between ticks. */
final class DirectWiring implements Wiring {

  private final Storage storage;
  private final Map<List<Object>, Selection> selections = new HashMap<>();

  DirectWiring(Storage storage) {
    this.storage = storage;
  }

  @Override
  public Table read(Class<?> type) {
    return new GuardedTable(storage, storage.types.of(type), RowMarker.none(storage.types));
  }

  @Override
  public Table write(Class<?> type) {
    StoredType stored = storage.types.of(type);
    return new GuardedTable(storage, stored, new RowMarker(storage.types, stored.watchers, false));
  }

  @Override
  public SparseTable readSparse(Class<?> type) {
    return new SparseHandle.Guarded(storage, storage.types.of(type), RowMarker.none(storage.types));
  }

  @Override
  public SparseTable writeSparse(Class<?> type) {
    StoredType stored = storage.types.of(type);
    return new SparseHandle.Guarded(
        storage, stored, new RowMarker(storage.types, stored.watchers, false));
  }

  @Override
  public PartTable readPart(Class<?> type) {
    return new PartHandle(storage, storage.types.of(type), storage.guard);
  }

  @Override
  public Index index(Class<?> type, int field) {
    return new GuardedIndex(storage.indexes.on(storage.types.of(type), field), storage.guard);
  }

  @Override
  public Selection select(Filter filter, List<Class<?>> written) {
    // Kept, since a tracker's copies are too large to make for each call of of(world).
    return selections.computeIfAbsent(
        List.of(filter, written),
        key ->
            TrackedSelection.of(
                new QueryState(
                    storage.queries,
                    new QueryFilter(storage.types, filter),
                    written,
                    storage.guard),
                storage.tracker(written, null)));
  }
}
