package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entity of the model. */
final class Entity {
  final long handle;
  final Set<Entity> children = new LinkedHashSet<>();

  /** The loops that have to visit it, if it matches when they next run. */
  final Set<Watch> due = EnumSet.noneOf(Watch.class);

  @Nullable Entity parent;
  OnParentGone fate = OnParentGone.DESTROY;
  private final @Nullable Object[] parts = new Object[Types.ALL.size()];
  private int types;

  Entity(long handle) {
    this.handle = handle;
  }

  int types() {
    return types;
  }

  boolean has(Class<?> type) {
    return parts[Types.id(type)] != null;
  }

  <T> T get(Class<T> type) {
    return type.cast(parts[Types.id(type)]);
  }

  List<@Nullable Object> values(List<Class<?>> wanted) {
    List<@Nullable Object> values = new ArrayList<>();
    wanted.forEach(type -> values.add(parts[Types.id(type)]));
    return values;
  }

  void put(Object part) {
    parts[Types.id(Types.of(part))] = part;
    types |= Types.mask(Types.of(part));
  }

  void remove(Class<?> type) {
    parts[Types.id(type)] = null;
    types &= ~Types.mask(type);
  }

  int depth() {
    int depth = 0;
    for (Entity above = parent; above != null; above = above.parent) {
      depth++;
    }
    return depth;
  }

  boolean isAtOrAbove(Entity other) {
    Entity above = other;
    while (above != null && above != this) {
      above = above.parent;
    }
    return above != null;
  }

  void compareWith(World world) {
    if (!world.isAlive(handle)) {
      throw new AssertionError(this + " is dead in the world");
    }
    for (Class<?> type : Types.ALL) {
      Object actual =
          !world.has(handle, type) ? null : Types.isTag(type) ? type : world.get(handle, type);
      if (!Objects.equals(actual, parts[Types.id(type)])) {
        throw new AssertionError(this + " has " + actual + " for " + type + " in the world");
      }
    }
    if (world.parent(handle) != (parent == null ? Entities.NONE : parent.handle)) {
      throw new AssertionError(this + " has another parent in the world");
    }
  }

  @Override
  public String toString() {
    return Entities.toString(handle) + Stream.of(parts).filter(Objects::nonNull).toList();
  }
}
