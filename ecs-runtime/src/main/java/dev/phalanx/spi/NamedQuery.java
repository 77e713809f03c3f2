package dev.phalanx.spi;

import static java.util.Objects.requireNonNull;

import dev.phalanx.EntityQuery;
import java.util.List;

/** The base of generated named queries. */
public abstract non-sealed class NamedQuery implements EntityQuery {
  private final Filter filter;

  /** The matching entities, for the generated loops. */
  protected final Selection selection;

  /** Binds a filter to a world. The written fragments are those that it takes refs of. */
  protected NamedQuery(Wiring wiring, Filter filter, Class<?>... written) {
    this.filter = filter;
    this.selection = wiring.select(filter, List.of(written));
  }

  /** Returns a query's filter. */
  public static Filter filterOf(EntityQuery query) {
    return ((NamedQuery) requireNonNull(query, "query is null")).filter;
  }

  @Override
  public final int count() {
    return selection.count();
  }

  @Override
  public final long[] entities() {
    return selection.entities();
  }

  @Override
  public final boolean has(long entity) {
    return selection.has(entity);
  }
}
