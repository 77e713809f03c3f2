package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.EntityQuery;
import dev.phalanx.World;

/** The named queries that whole changes go to. */
@SuppressWarnings("ImmutableEnumChecker") // A filter cannot change.
enum Selection {
  EVERYONE(Filter.of(Serial.class)),
  AFLAME(Filter.of(Burn.class)),
  IDLE(Filter.of(Marked.class).without(Guards.class, Hunts.class)),
  NOTABLE(Filter.of().withAny(Bag.class, Team.class, Lit.class));

  final Filter filter;

  Selection(Filter filter) {
    this.filter = filter;
  }

  EntityQuery in(World world) {
    return switch (this) {
      case EVERYONE -> EveryoneQuery.of(world);
      case AFLAME -> AflameQuery.of(world);
      case IDLE -> IdleQuery.of(world);
      case NOTABLE -> NotableQuery.of(world);
    };
  }
}
