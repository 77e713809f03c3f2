package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.InspectedQuery;
import java.util.List;

/** A filter, and the entities that pass it whenever it is asked. */
public sealed interface QueryInfo permits InspectedQuery {
  /** Returns the types that an entity must have, those of required parameters included. */
  List<Class<?>> all();

  /** Returns the types of which an entity must have one, unless there are none. */
  List<Class<?>> any();

  /** Returns the types that an entity must not have. */
  List<Class<?>> none();

  /** Returns the same filter, but one that passes disabled entities like any others. */
  QueryInfo withDisabled();

  /** Returns the number of matching entities. */
  int count();

  /** Returns up to {@code limit} entities in iteration order, after the first {@code skip}. */
  long[] page(int skip, int limit);

  /**
   * Returns all the entities, or up to {@code limit} that are spread over them. The choice goes by
   * handle, so it stays much the same from step to step.
   */
  long[] sample(int limit);
}
