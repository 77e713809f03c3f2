package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.annotations.OnGone;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The model's entities: one change at a time, with its observers, marks and relations. */
final class Store {
  final Map<Long, Entity> entities = new LinkedHashMap<>();
  final List<Long> dead = new ArrayList<>();
  final List<Hook.Call> calls = new ArrayList<>();
  final Queue<Change> commands = new ArrayDeque<>();
  long dropped;

  /** The world's handles by serial number. The contract leaves them open. */
  Map<Integer, Long> handles = Map.of();

  private final boolean isObserved;

  /** Who has ever named a handle. */
  private final Map<Long, Set<Entity>> mentions = new HashMap<>();

  private final Set<Long> storedDead = new HashSet<>();

  Store(boolean isObserved) {
    this.isObserved = isObserved;
  }

  List<Entity> matching(Filter filter) {
    return entities.values().stream().filter(entity -> filter.matches(entity.types())).toList();
  }

  /**
   * Makes an entity that no observer has heard of. One that does not last the step has no handle.
   */
  Entity create(Serial serial, List<Object> parts) {
    Entity entity = new Entity(handles.getOrDefault(serial.number(), -1L - serial.number()));
    if (entities.put(entity.handle, entity) != null) {
      throw new AssertionError(entity + " was given out twice");
    }
    entity.put(serial);
    parts.forEach(part -> give(entity, part));
    entity.due.addAll(Watch.ALL);
    return entity;
  }

  void announce(Entity newborn) {
    observe(newborn, true, 0, newborn.types());
  }

  void add(Entity entity, List<Object> parts) {
    int after = entity.types() | Types.mask(parts.stream().map(Types::of).toArray(Class<?>[]::new));
    reshape(entity, after, () -> parts.forEach(part -> give(entity, part)));
  }

  void remove(Entity entity, Class<?> type) {
    if (entity.has(type)) {
      reshape(
          entity,
          entity.types() & ~Types.mask(type),
          () -> {
            entity.remove(type);
            mark(entity, type, null);
          });
    }
  }

  /** Writes as a direct call, a command or a lookup does. */
  void write(Entity entity, Object value, @Nullable Watch author) {
    entity.put(value);
    mark(entity, Types.of(value), author);
    for (Relation relation : Relation.values()) {
      long target = relation.type.isInstance(value) ? relation.target(entity) : Entities.NONE;
      if (target != Entities.NONE) {
        mentions.computeIfAbsent(target, key -> new LinkedHashSet<>()).add(entity);
        if (!entities.containsKey(target)) {
          storedDead.add(target);
        }
      }
    }
  }

  /** Writes as a ref or a column does. */
  void writeInPlace(Entity entity, Object value, @Nullable Watch author) {
    if (Types.holdsObject(value.getClass()) || !value.equals(entity.get(value.getClass()))) {
      write(entity, value, author);
    }
  }

  void link(Entity child, @Nullable Entity parent, OnParentGone fate) {
    if (child.parent != parent) {
      Watch.ALL.stream().filter(watch -> watch.ofParent != null).forEach(child.due::add);
    }
    if (child.parent != null) {
      child.parent.children.remove(child);
    }
    if (parent != null) {
      parent.children.add(child);
    }
    child.parent = parent;
    child.fate = fate;
  }

  void destroy(List<Entity> roots) {
    bury(roots.stream().map(root -> root.handle).toList());
  }

  void flush() {
    drain();
    bury(List.copyOf(storedDead));
    storedDead.clear();
    drain();
  }

  private void drain() {
    while (!commands.isEmpty()) {
      for (Change single : commands.remove().asCommands()) {
        dropped += single.applyTo(this) ? 0 : 1;
      }
    }
  }

  /** Follows handles that are to die, or are dead already, to all that goes with them. */
  private void bury(List<Long> roots) {
    Set<Long> gone = new LinkedHashSet<>();
    for (Queue<Long> next = new ArrayDeque<>(roots); !next.isEmpty(); ) {
      long handle = next.remove();
      if (gone.add(handle)) {
        if (entities.containsKey(handle)) {
          entities.get(handle).children.stream()
              .filter(child -> child.fate == OnParentGone.DESTROY)
              .forEach(child -> next.add(child.handle));
        }
        forHolders(handle, OnGone.DESTROY, (holder, relation) -> next.add(holder.handle));
      }
    }
    List<Entity> doomed = gone.stream().map(entities::get).filter(Objects::nonNull).toList();
    doomed.forEach(entity -> observe(entity, false, entity.types(), 0));
    for (Entity entity : doomed) {
      link(entity, null, entity.fate);
      List.copyOf(entity.children).forEach(child -> link(child, null, child.fate));
      entities.remove(entity.handle);
      if (entity.handle > 0) {
        dead.add(entity.handle);
      }
    }
    for (long handle : gone) {
      forHolders(
          handle,
          OnGone.CLEAR,
          (holder, relation) -> write(holder, relation.cleared(holder), null));
    }
    for (long handle : gone) {
      forHolders(handle, OnGone.REMOVE, (holder, relation) -> remove(holder, relation.type));
    }
  }

  private void forHolders(long target, OnGone action, BiConsumer<Entity, Relation> visitor) {
    for (Entity holder : List.copyOf(mentions.getOrDefault(target, Set.of()))) {
      for (Relation relation : Relation.values()) {
        if (relation.action == action
            && relation.target(holder) == target
            && entities.containsKey(holder.handle)) {
          visitor.accept(holder, relation);
        }
      }
    }
  }

  private void give(Entity entity, Object part) {
    if (!(part instanceof Class<?> type)) {
      write(entity, part, null);
    } else if (!entity.has(type)) {
      write(entity, Types.DEFAULTS.getOrDefault(type, type), null);
    }
  }

  private void mark(Entity entity, Class<?> type, @Nullable Watch author) {
    for (Watch watch : Watch.ALL) {
      if (watch != author && watch.changed.contains(type)) {
        entity.due.add(watch);
      }
      if (watch != author && watch.ofParent == type) {
        entity.children.forEach(child -> child.due.add(watch));
      }
    }
  }

  private void reshape(Entity entity, int after, Runnable change) {
    int before = entity.types();
    observe(entity, false, before, after);
    change.run();
    for (Watch watch : Watch.ALL) {
      if (!watch.filter.matches(before) && watch.filter.matches(after)) {
        entity.due.add(watch);
      }
    }
    observe(entity, true, before, after);
  }

  private void observe(Entity entity, boolean isEnter, int before, int after) {
    for (Hook hook : isObserved ? Hook.ALL : List.<Hook>of()) {
      if (hook.isEnter == isEnter
          && hook.filter.matches(before) != isEnter
          && hook.filter.matches(after) == isEnter) {
        calls.add(
            new Hook.Call(entity.get(Serial.class).number(), hook, entity.values(hook.reads)));
        react(hook, entity);
      }
    }
  }

  private void react(Hook hook, Entity entity) {
    Heat heat = entity.get(Heat.class);
    Burn burn = entity.get(Burn.class);
    Badge badge = entity.get(Badge.class);
    switch (hook) {
      case IGNITED -> writeInPlace(entity, new Heat(burn.level(), heat.glow()), null);
      case QUENCHED -> writeInPlace(entity, new Burn(1, burn.flame(), burn.fuel()), null);
      case REVEALED ->
          writeInPlace(entity, new Badge(1, badge.hue(), badge.name(), badge.wear()), null);
      case JOINED -> {
        if (entity.has(Heat.class)) {
          write(entity, new Heat(heat.degrees(), 0), null);
        }
      }
      case LEFT -> commands.add(new Change.One(entity.handle, new Edit.Remove(Burn.class)));
      default -> {}
    }
  }
}
