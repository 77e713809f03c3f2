package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives entities network ids for as long as something holds them. No id is given twice. */
final class Registry {
  private final Map<Long, Tracked> byEntity = new HashMap<>();
  private final Map<Long, Tracked> byId = new HashMap<>();
  private long nextId = 1;

  int size() {
    return byId.size();
  }

  @Nullable Tracked ofEntity(long entity) {
    return byEntity.get(entity);
  }

  @Nullable Tracked ofId(long id) {
    return byId.get(id);
  }

  Tracked hold(long entity) {
    Tracked tracked = byEntity.get(entity);
    if (tracked == null) {
      tracked = new Tracked(entity, nextId++);
      byEntity.put(entity, tracked);
      byId.put(tracked.id, tracked);
    }
    tracked.holders++;
    return tracked;
  }

  /** Holds an entity unless it is none, notes that in a list, and returns its id. */
  long holdIn(List<Tracked> held, long entity) {
    if (entity == Entities.NONE) {
      return 0;
    }
    Tracked tracked = hold(entity);
    held.add(tracked);
    return tracked.id;
  }

  /** Lets go of what was held, and holds an entity in its stead unless that is none. */
  @Nullable Tracked exchange(@Nullable Tracked held, long entity) {
    if (held != null && held.entity == entity) {
      return held;
    }
    release(held);
    return entity == Entities.NONE ? null : hold(entity);
  }

  Tracked enter(long entity) {
    Tracked tracked = hold(entity);
    tracked.bubbles++;
    return tracked;
  }

  void leave(Tracked tracked) {
    if (--tracked.bubbles == 0) {
      // Otherwise entities that name each other would hold each other for good.
      if (tracked.targets != null) {
        for (Tracked target : tracked.targets) {
          release(target);
        }
      }
      if (tracked.listed != null) {
        tracked.listed.values().forEach(list -> list.forEach(this::release));
      }
      tracked.listed = null;
      tracked.targets = null;
      tracked.values = null;
      tracked.publicValues = null;
    }
    release(tracked);
  }

  void release(@Nullable Tracked tracked) {
    if (tracked != null && --tracked.holders == 0) {
      byEntity.remove(tracked.entity);
      byId.remove(tracked.id);
    }
  }
}
