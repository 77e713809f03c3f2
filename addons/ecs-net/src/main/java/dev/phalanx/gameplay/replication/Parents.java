package dev.phalanx.gameplay.replication;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Links replicas to their parents' replicas. Every link detaches, since a parent may only have left
 * the bubble. Entities are sent at different times, so a link can close a cycle with one that is
 * out of date, and then waits.
 */
final class Parents {
  private final World world;
  private final @Nullable Slot slot;
  private final Set<Replica> waiting = new LinkedHashSet<>();

  Parents(World world, Layout layout) {
    this.world = world;
    slot = layout.parent;
  }

  /** Adds the links to the parts of entities that are about to be spawned together. */
  void addTo(List<List<Object>> parts, List<Edit> newcomers, LongUnaryOperator entities) {
    Map<Long, Long> links = new HashMap<>();
    for (int i = 0; i < newcomers.size(); i++) {
      long child = newcomers.get(i).replica.entity;
      long parent = entities.applyAsLong(idIn(newcomers.get(i).values));
      if (parent != Entities.NONE
          && !leadsTo(child, parent, entity -> links.getOrDefault(entity, Entities.NONE))) {
        links.put(child, parent);
        parts.get(i).add(ChildOf.parent(parent, OnParentGone.DETACH));
      }
    }
  }

  void noteChange(Replica replica) {
    waiting.add(replica);
  }

  void settle(LongUnaryOperator entities) {
    waiting.removeIf(
        replica ->
            !world.isAlive(replica.entity)
                || world.parent(replica.entity) == entities.applyAsLong(idIn(replica.values)));
    waiting.forEach(replica -> world.setParent(replica.entity, Entities.NONE));
    waiting.removeIf(replica -> link(replica.entity, entities.applyAsLong(idIn(replica.values))));
  }

  private boolean link(long child, long parent) {
    if (leadsTo(child, parent, world::parent)) {
      return false;
    }
    world.setParent(child, parent, OnParentGone.DETACH);
    return true;
  }

  private long idIn(Values values) {
    return slot == null ? 0 : values.bits[slot.index];
  }

  private static boolean leadsTo(long goal, long from, LongUnaryOperator parentOf) {
    long at = from;
    while (at != Entities.NONE && at != goal) {
      at = parentOf.applyAsLong(at);
    }
    return at == goal;
  }
}
