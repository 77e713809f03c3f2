package dev.phalanx.gameplay.replication;

import static java.util.stream.Collectors.toCollection;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Shape;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What one replica gains and loses in a batch, with its new fragments already built. */
final class Edit {
  final Replica replica;
  final Values values;
  final Set<Class<?>> types = new LinkedHashSet<>();

  private final List<Built> parts = new ArrayList<>();
  private final List<Class<?>> lost = new ArrayList<>();

  /** A tag's class or a fragment, with the fields that it was given. */
  private record Built(TypeInfo type, Object part, Map<String, @Nullable Object> fields) {}

  /** Throws, having changed nothing, if a fragment's constructor refuses its values. */
  Edit(
      World world,
      Layout layout,
      Replica replica,
      Values values,
      Predicate<Layout.Type> isDue,
      LongUnaryOperator entities)
      throws ProtocolException {
    this.replica = replica;
    this.values = values;
    for (Layout.Type type : layout.types) {
      if (isDue.test(type)) {
        Class<?> javaType = type.info.javaType();
        types.add(javaType);
        if (!values.has(type)) {
          lost.add(javaType);
        } else {
          parts.add(
              type.isTag()
                  ? new Built(type.info, javaType, Map.of())
                  : build(world, layout, type, entities));
        }
      }
    }
  }

  /** Returns the edit of all that differs, given each network id's entity before and after. */
  static Edit toward(
      World world,
      Layout layout,
      Replica replica,
      Values values,
      LongUnaryOperator before,
      LongUnaryOperator after)
      throws ProtocolException {
    Predicate<Slot> differs = slot -> differs(slot, replica.values, values, before, after);
    Edit edit =
        new Edit(world, layout, replica, values, type -> anyOf(layout, type, differs), after);
    if (layout.parent != null && differs.test(layout.parent)) {
      edit.types.add(ChildOf.class);
    }
    return edit;
  }

  /** Returns what a newcomer is spawned with. */
  List<Object> parts() {
    return parts.stream().map(Built::part).collect(toCollection(ArrayList::new));
  }

  /** Returns whether its new values name one of these network ids. */
  boolean names(Set<Long> ids, Layout layout) {
    return !ids.isEmpty()
        && Arrays.stream(layout.entitySlots)
            .anyMatch(slot -> Arrays.stream(slot.ids(values)).anyMatch(ids::contains));
  }

  /**
   * Changes, ahead of the rest, the fragments whose {@code onGone} would act on replicas that are
   * about to be destroyed. Those may only have left the bubble, and if they have died, the server
   * sends what came of it.
   */
  void letGoOf(Set<Long> leaving, World world, Layout layout, Failures failures) {
    long entity = replica.entity;
    for (Layout.Type type : layout.types) {
      Class<?> javaType = type.info.javaType();
      if (!dependsOn(leaving, layout, type)
          || !world.isAlive(entity)
          || !world.has(entity, javaType)) {
        continue;
      }
      if (lost.remove(javaType)) {
        failures.guard(() -> world.remove(entity, javaType));
      }
      for (Built built : parts) {
        if (built.type == type.info) {
          world.set(entity, built.part);
        }
      }
    }
  }

  /** Changes the entity, unless the game has destroyed it. Its observers may do that, or throw. */
  void apply(World world, Failures failures) {
    long entity = replica.entity;
    if (!parts.isEmpty() && world.isAlive(entity)) {
      failures.guard(() -> addParts(world, entity));
    }
    for (Class<?> type : lost) {
      if (world.isAlive(entity)) {
        failures.guard(() -> world.remove(entity, type));
      }
    }
  }

  // New types come last and as one part, so that each observer sees all the values. The others
  // stay out of the template, which would copy the client's own transient objects.
  private void addParts(World world, long entity) {
    Template.Builder gained = null;
    for (Built built : parts) {
      if (parts.size() == 1 || world.has(entity, built.type.javaType())) {
        world.add(entity, built.part);
        continue;
      }
      gained = gained == null ? Template.builder() : gained;
      if (built.type.kind() != TypeInfo.Kind.FRAGMENT) {
        gained.with(built.part);
      } else {
        gained.with(built.type, built.fields);
      }
    }
    if (gained != null) {
      world.add(entity, gained.build());
    }
  }

  private boolean dependsOn(Set<Long> ids, Layout layout, Layout.Type type) {
    for (int slot = type.first + 1; slot < type.end; slot++) {
      if (layout.slots[slot].onGone != OnGone.KEEP
          && Arrays.stream(layout.slots[slot].ids(replica.values)).anyMatch(ids::contains)) {
        return true;
      }
    }
    return false;
  }

  private static boolean anyOf(Layout layout, Layout.Type type, Predicate<Slot> test) {
    for (int slot = type.first; slot < type.end; slot++) {
      if (test.test(layout.slots[slot])) {
        return true;
      }
    }
    return false;
  }

  // An entity field goes by the replica that it names: many ids stand for none.
  private static boolean differs(
      Slot slot, Values old, Values now, LongUnaryOperator before, LongUnaryOperator after) {
    return (slot.shape.kind != Shape.Kind.ENTITY && now.differs(old, slot.index))
        || (slot.namesEntities
            && !Arrays.equals(mapped(slot.ids(old), before), mapped(slot.ids(now), after)));
  }

  private static long[] mapped(long[] ids, LongUnaryOperator entities) {
    long[] handles = new long[ids.length];
    Arrays.setAll(handles, i -> entities.applyAsLong(ids[i]));
    return handles;
  }

  private Built build(World world, Layout layout, Layout.Type type, LongUnaryOperator entities)
      throws ProtocolException {
    Class<?> javaType = type.info.javaType();
    Map<String, @Nullable Object> fields = new HashMap<>();
    if (type.hasTransients
        && world.isAlive(replica.entity)
        && world.has(replica.entity, javaType)) {
      fields.putAll(world.inspect().valuesOf(replica.entity, javaType));
    }
    try {
      for (int slot = type.first + 1; slot < type.end; slot++) {
        fields.put(layout.slots[slot].name, layout.slots[slot].boxed(values, entities));
      }
      return new Built(type.info, type.info.create(fields), fields);
    } catch (RuntimeException | AssertionError refusal) {
      throw new ProtocolException(
          type.info.name()
              + " refused the values that the server sent: "
              + refusal
              + ". Its constructor must accept Entities.NONE, a null String or collection, and the default of a @Transient field.");
    }
  }
}
