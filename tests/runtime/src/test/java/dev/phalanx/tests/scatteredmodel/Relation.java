package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.annotations.OnGone;

/** The fields that have an {@code onGone}. */
enum Relation {
  LEADER(Follows.class, OnGone.CLEAR),
  POST(Guards.class, OnGone.CLEAR),
  PREY(Hunts.class, OnGone.REMOVE),
  WARD(Guards.class, OnGone.REMOVE),
  WHOLE(PartOf.class, OnGone.DESTROY),
  HOST(Haunts.class, OnGone.DESTROY);

  final Class<?> type;
  final OnGone action;

  Relation(Class<?> type, OnGone action) {
    this.type = type;
    this.action = action;
  }

  long target(Entity holder) {
    if (!holder.has(type)) {
      return Entities.NONE;
    }
    return switch (this) {
      case LEADER -> holder.get(Follows.class).leader();
      case POST -> holder.get(Guards.class).post();
      case PREY -> holder.get(Hunts.class).prey();
      case WARD -> holder.get(Guards.class).ward();
      case WHOLE -> holder.get(PartOf.class).whole();
      case HOST -> holder.get(Haunts.class).host();
    };
  }

  Object cleared(Entity holder) {
    return this == LEADER
        ? new Follows(Entities.NONE, holder.get(Follows.class).idol())
        : new Guards(holder.get(Guards.class).ward(), Entities.NONE);
  }
}
