package dev.phalanx.gameplay.replication;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A client's replicas by network id and by entity, and which of them name which id. */
final class Replicas {
  private final Layout layout;
  private final Map<Long, Replica> byId = new LinkedHashMap<>();
  private final Map<Long, Replica> byEntity = new HashMap<>();
  private final Map<Long, Set<Replica>> referrers = new HashMap<>();

  Replicas(Layout layout) {
    this.layout = layout;
  }

  Collection<Replica> all() {
    return byId.values();
  }

  @Nullable Replica ofId(long id) {
    return byId.get(id);
  }

  @Nullable Replica ofEntity(long entity) {
    return byEntity.get(entity);
  }

  Set<Replica> referrersOf(long id) {
    return referrers.getOrDefault(id, Set.of());
  }

  void add(Replica replica) {
    byId.put(replica.id, replica);
    byEntity.put(replica.entity, replica);
    link(replica);
  }

  void set(Replica replica, Values values) {
    unlink(replica);
    replica.values = values;
    link(replica);
  }

  void remove(Replica replica) {
    byId.remove(replica.id);
    byEntity.remove(replica.entity);
    unlink(replica);
  }

  private void link(Replica replica) {
    for (Slot slot : layout.entitySlots) {
      for (long target : slot.ids(replica.values)) {
        if (target != 0) {
          referrers.computeIfAbsent(target, unused -> new LinkedHashSet<>()).add(replica);
        }
      }
    }
  }

  private void unlink(Replica replica) {
    for (Slot slot : layout.entitySlots) {
      for (long target : slot.ids(replica.values)) {
        Set<Replica> others = referrers.get(target);
        if (others != null && others.remove(replica) && others.isEmpty()) {
          referrers.remove(target);
        }
      }
    }
  }
}
