package dev.phalanx.spi;

import static java.util.Objects.requireNonNull;

import dev.phalanx.World;
import java.util.List;

/** Hands lookups and named queries their data, in a method or between ticks. */
public interface Wiring {
  /** Returns the wiring for code around a world, as {@code MoversQuery.of(world)} needs. */
  static Wiring of(World world) {
    return ((Source) requireNonNull(world, "world is null")).wiring();
  }

  /** Returns what {@code BirdsQuery.near(world)} searches. */
  static Neighbours neighbours(World world, Space space) {
    return ((Source) requireNonNull(world, "world is null")).neighbours(space);
  }

  /** Returns a fragment's, shared fragment's or chunk fragment's table, to read. */
  Table read(Class<?> type);

  /** Returns such a table, to read and write. */
  Table write(Class<?> type);

  /** Returns a sparse fragment's table, to read. */
  SparseTable readSparse(Class<?> type);

  /** Returns such a table, to read and write. */
  SparseTable writeSparse(Class<?> type);

  /** Returns the table of a tag's or a shared fragment's lookup. */
  PartTable readPart(Class<?> type);

  /** Returns the index on the field at this position of a fragment's {@link DataType#fields}. */
  Index index(Class<?> type, int field);

  /** Returns the entities of a named query, which takes refs of the written fragments. */
  Selection select(Filter filter, List<Class<?>> written);

  /** What every world is. */
  interface Source {
    /** Returns the wiring for code around this world. */
    Wiring wiring();

    /** Returns what one cursor searches for code around this world. */
    Neighbours neighbours(Space space);
  }
}
