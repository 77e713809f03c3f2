package dev.phalanx.spi;

import static java.util.Objects.requireNonNull;

import dev.phalanx.World;

/** Hands lookups and named queries their data, in a method or between ticks. */
public interface Wiring {
  /** Returns the wiring for code around a world, as {@code MoversQuery.of(world)} needs. */
  static Wiring of(World world) {
    return ((Source) requireNonNull(world, "world is null")).wiring();
  }

  /** Returns a fragment's, shared fragment's or chunk fragment's table, to read. */
  Table read(Class<?> type);

  /** Returns such a table, to read and write. */
  Table write(Class<?> type);

  /** Returns the entities of a named query. */
  Selection select(Filter filter);

  /** What every world is. */
  interface Source {
    /** Returns the wiring for code around this world. */
    Wiring wiring();
  }
}
