package dev.phalanx;

import dev.phalanx.spi.NamedQuery;

/** What every generated named query offers. */
public sealed interface EntityQuery permits NamedQuery {
  /** Returns the number of matching entities. */
  int count();

  /** Returns the matching entities in iteration order, in a new array. */
  long[] entities();

  /** Returns whether an entity is alive and matches. */
  boolean has(long entity);
}
