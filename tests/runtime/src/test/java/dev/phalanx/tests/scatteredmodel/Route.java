package dev.phalanx.tests.scatteredmodel;

import java.util.List;

/** The model's account of each way in which {@link Writers} writes, in the order of a tick. */
@SuppressWarnings("ImmutableEnumChecker") // Its filters and lists cannot change.
enum Route {
  HEAT_REF(Filter.of(Heat.class).without(Lit.class), Heat.class),
  HEAT_ARRAYS(Filter.of(Heat.class), Heat.class),
  BADGE_REF(Filter.of(Badge.class), Badge.class),
  BADGE_COLUMNS(Filter.of(Badge.class, Marked.class), Badge.class),
  BURN_REF(Filter.of(Burn.class), Burn.class),
  LINK_REFS(Filter.of(), Follows.class, Hunts.class, Guards.class, PartOf.class, Haunts.class),
  OPTIONAL_REFS(Filter.of(Lit.class), Heat.class, Burn.class, Bag.class, Deed.class),
  RECEIVER(Filter.of(Heat.class), Heat.class, Burn.class),
  LOOKUPS(
      Filter.of(), Heat.class, Badge.class, Burn.class, Height.class, Guards.class, PartOf.class),
  QUERY(Filter.of(Heat.class).without(Lit.class), Heat.class, Badge.class, Burn.class, Bag.class),
  QUERY_CHUNKS(Filter.of(Heat.class, Badge.class).without(Marked.class), Heat.class, Badge.class);

  /** Those that also work between ticks. */
  static final List<Route> OUTSIDE = List.of(LOOKUPS, QUERY, QUERY_CHUNKS);

  final Filter filter;
  final List<Class<?>> types;

  Route(Filter filter, Class<?>... types) {
    this.filter = filter;
    this.types = List.of(types);
  }
}
