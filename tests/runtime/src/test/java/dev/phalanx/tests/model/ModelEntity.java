package dev.phalanx.tests.model;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An entity as the model keeps it: a map of parts and its links. */
final class ModelEntity {
  private static final Map<Class<?>, Object> DEFAULTS =
      Map.of(
          Core.class, new Core(0, Entities.NONE, 0),
          Label.class, new Label(null),
          LabelLength.class, new LabelLength(0),
          Height.class, new Height(0),
          Fuse.class, new Fuse(0),
          Team.class, new Team(0));

  final long handle;

  /** A tag or a chunk fragment maps to its class. */
  final Map<Class<?>, Object> parts = new HashMap<>();

  final Set<ModelEntity> children = new LinkedHashSet<>();
  @Nullable ModelEntity parent;
  OnParentGone fate = OnParentGone.DESTROY;

  ModelEntity(long handle) {
    this.handle = handle;
  }

  static Class<?> typeOf(Object part) {
    return part instanceof Class<?> type ? type : part.getClass();
  }

  boolean has(Class<?> type) {
    return parts.containsKey(type);
  }

  <T> T get(Class<T> type) {
    return type.cast(parts.get(type));
  }

  void put(Object part) {
    parts.put(
        typeOf(part), part instanceof Class<?> type ? DEFAULTS.getOrDefault(type, type) : part);
  }

  boolean isAtOrAbove(@Nullable ModelEntity other) {
    ModelEntity at = other;
    while (at != null && at != this) {
      at = at.parent;
    }
    return at == this;
  }

  void attachTo(@Nullable ModelEntity newParent, OnParentGone newFate) {
    fate = newFate;
    if (parent != newParent) {
      if (parent != null) {
        parent.children.remove(this);
      }
      if (newParent != null) {
        newParent.children.add(this);
      }
      parent = newParent;
    }
  }

  /** Throws unless the world has this entity just so. */
  void compareWith(World world, Map<Purse, Integer> coins) {
    same("Core", world.get(handle, Core.class), get(Core.class));
    for (Class<?> type : Rules.OPTIONAL_TYPES) {
      same(type, world.has(handle, type), has(type));
      if (has(type) && type != Purse.class && !(parts.get(type) instanceof Class)) {
        same(type, world.get(handle, type), get(type));
      }
    }
    if (has(Purse.class)) {
      same("coins", world.get(handle, Purse.class).coins, coins.getOrDefault(get(Purse.class), 0));
    }
    same("parent", world.parent(handle), parent == null ? Entities.NONE : parent.handle);
    long[] actual = world.children(handle);
    same("children", actual.length, children.size());
    int index = 0;
    for (ModelEntity child : children) {
      same("child", actual[index++], child.handle);
    }
  }

  private void same(Object what, Object actual, Object expected) {
    if (!actual.equals(expected)) {
      throw new AssertionError(
          "%s of %s: the world has %s, the model %s"
              .formatted(what, Entities.toString(handle), actual, expected));
    }
  }
}
