package dev.phalanx.internal.world;

import dev.phalanx.Commands;
import dev.phalanx.Hierarchy;
import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.internal.storage.GuardedTable;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Selection;
import dev.phalanx.spi.Slot;
import dev.phalanx.spi.Table;
import dev.phalanx.spi.Wiring;
import java.util.function.Supplier;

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
    return storage.matching(filter);
  }

  @Override
  public <T> T readSubsystem(Class<T> type) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <T> T writeSubsystem(Class<T> type) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Tick tick() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Hierarchy hierarchy() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Reservations reservations() {
    throw new UnsupportedOperationException();
  }

  @Override
  public Slot<Commands> commands() {
    throw new UnsupportedOperationException();
  }

  @Override
  public <S> Slot<Signals<S>> signals(Class<S> type) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <L extends Local> Slot<L> local(Class<L> type, Supplier<L> constructor) {
    throw new UnsupportedOperationException();
  }

  @Override
  public <L extends Local> Locals<L> locals(Class<L> type) {
    throw new UnsupportedOperationException();
  }
}
