package dev.phalanx.tests.model;

import dev.phalanx.EntityQuery;
import dev.phalanx.World;
import java.util.Set;

/** The named queries, each beside what it means. */
enum Selection {
  EVERYONE,
  CALM,
  NOTABLE,
  NAMELESS;

  EntityQuery in(World world) {
    return switch (this) {
      case EVERYONE -> EveryoneQuery.of(world);
      case CALM -> CalmQuery.of(world);
      case NOTABLE -> NotableQuery.of(world);
      case NAMELESS -> NamelessQuery.of(world);
    };
  }

  boolean matches(Set<Class<?>> types) {
    return switch (this) {
      case EVERYONE -> true;
      case CALM -> types.contains(Marked.class) && !types.contains(Fuse.class);
      case NOTABLE -> types.contains(Lit.class) || types.contains(Team.class);
      case NAMELESS -> !types.contains(Label.class);
    };
  }
}
