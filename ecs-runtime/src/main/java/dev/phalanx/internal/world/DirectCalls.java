package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.EntityQuery;
import dev.phalanx.OnParentGone;
import dev.phalanx.SpawnInitializer;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.change.Changes;
import dev.phalanx.internal.change.Editor;
import dev.phalanx.internal.change.PartCheck;
import dev.phalanx.internal.change.Spawner;
import dev.phalanx.internal.change.Transition;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.NamedQuery;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The calls on entities from outside processors. Each checks all its arguments before it changes
 * anything. A change may run initialisers, so it shuts out other changes until it settles.
 */
final class DirectCalls {
  private final Storage storage;
  private final Types types;
  private final EntityTable entities;
  private final Guard guard;
  private final Changes changes;
  private final Editor editor;
  private final Spawner spawner;
  private final Transition transition;
  private final World world;

  DirectCalls(Storage storage, Changes changes, World world) {
    this.storage = storage;
    this.changes = changes;
    this.world = world;
    types = storage.types;
    entities = storage.entities;
    guard = storage.guard;
    editor = changes.editor;
    spawner = changes.spawner;
    transition = changes.transition;
  }

  long spawn(Object[] parts) {
    guard.checkChange("world.spawn");
    long entity;
    guard.openLoop();
    try {
      entity = spawner.spawn(requireNonNull(parts, Misuse.NULL_PART));
    } finally {
      guard.closeLoop();
    }
    changes.settle(world);
    return entity;
  }

  long[] spawnMany(Template template, int count, @Nullable SpawnInitializer initializer) {
    return create("world.spawnMany", () -> spawner.spawnMany(template, count, initializer));
  }

  long[] spawnTogether(int count, Function<long[], List<Object[]>> parts) {
    return create("world.spawnTogether", () -> spawner.spawnTogether(count, parts));
  }

  long copy(long entity) {
    return create("world.copy", () -> changes.builder.copy(entity));
  }

  /** Runs a call that creates entities, and returns what it does. */
  <T> T create(String call, Supplier<T> creation) {
    guard.checkChange(call);
    T created;
    guard.openLoop();
    try {
      created = creation.get();
    } finally {
      guard.closeLoop();
    }
    changes.settle(world);
    return created;
  }

  void add(long entity, Object part) {
    guard.checkChange("world.add");
    int place = entities.livingPlace(entity);
    if (Editor.isCompound(part)) {
      checkCompound(part, new long[] {entity});
      changeAndSettle(() -> editor.addCompound(entity, part));
    } else {
      add(entity, place, types.ofPart(part), part);
      changes.settle(world);
    }
  }

  void add(long[] targets, Object part) {
    checkAll("world.add", targets);
    if (Editor.isCompound(part)) {
      checkCompound(part, targets);
    }
    Object kept = PartCheck.keepForMany(types, part);
    changeAndSettle(() -> changes.bulk.add(targets, kept));
  }

  void set(long entity, Object value) {
    guard.checkAccess("world.set");
    int place = entities.livingPlace(entity);
    StoredType type = types.ofValue(value);
    guard.checkWrite("world.set", !type.descriptor.isPresentation());
    if (!storage.chunks.at(place).has(Table.row(place), type)) {
      throw Misuse.lacks(entity, type.descriptor);
    }
    if (type.isShared()) {
      guard.checkChange("world.set of a shared fragment");
    }
    add(entity, place, type, value);
    if (type.isShared()) {
      changes.settle(world);
    }
  }

  <T> T get(long entity, Class<T> javaType) {
    guard.checkAccess("world.get");
    int place = entities.livingPlace(entity);
    StoredType type = types.of(javaType);
    StoredChunk chunk = storage.chunks.at(place);
    if (type.isTag() || !chunk.has(Table.row(place), type)) {
      throw type.isTag() ? Misuse.noData(type.descriptor) : Misuse.lacks(entity, type.descriptor);
    }
    if (type.kind == Kind.FRAGMENT) {
      return javaType.cast(chunk.column(type).read(chunk.valueRow(Table.row(place), type)));
    }
    if (type.kind == Kind.CHUNK) {
      // The caller gets the value itself, and may change it.
      chunk.mark(type.watchers, 0, chunk.size);
    }
    return javaType.cast(chunk.value(type));
  }

  void remove(long entity, Class<?> javaType) {
    guard.checkChange("world.remove");
    int place = entities.livingPlace(entity);
    StoredType type = types.of(javaType);
    guard.openLoop();
    try {
      if (type.isSparse) {
        transition.sparse.remove(entity, place, type);
      } else {
        transition.remove(place, 1, type);
      }
    } finally {
      guard.closeLoop();
    }
    changes.settle(world);
  }

  void remove(long[] targets, Class<?> type) {
    checkAll("world.remove", targets);
    changeAndSettle(() -> changes.bulk.remove(targets, types.of(type)));
  }

  void destroy(long entity) {
    guard.checkChange("world.destroy");
    int place = entities.livingPlace(entity);
    guard.openLoop();
    try {
      changes.destroyer.destroy(entity, place);
    } catch (Throwable e) {
      guard.closeLoop();
      settleAfter(e);
      throw e;
    }
    guard.closeLoop();

    changes.settle(world);
  }

  void destroy(long[] targets) {
    checkAll("world.destroy", targets);
    changeAndSettle(() -> changes.bulk.destroy(targets));
  }

  boolean has(long entity, Class<?> type) {
    guard.checkAccess("world.has");
    int place = entities.livingPlace(entity);
    StoredType stored = types.of(type);
    return stored.isSparse
        ? transition.sparse.has(place, stored)
        : storage.chunks.at(place).archetype.has(stored);
  }

  boolean isAlive(long entity) {
    guard.checkAccess("world.isAlive");
    return entities.place(entity) != Table.NOWHERE;
  }

  int count(Class<?>[] all) {
    guard.checkAccess("world.count");
    for (Class<?> type : requireNonNull(all, "The types are null.")) {
      types.of(type);
    }
    return all.length == 0
        ? entities.alive()
        : new QueryState(storage.queries, Filter.all(all), null).count();
  }

  void addAll(EntityQuery query, Object part) {
    guard.checkChange("world.addAll");
    Filter filter = NamedQuery.filterOf(query);
    if (Editor.isCompound(part)) {
      checkCompound(part, storage.queries.direct(filter).entities());
    }
    Object kept = PartCheck.keepForMany(types, part);
    changeAndSettle(() -> changes.bulk.addAll(filter, kept));
  }

  void removeAll(EntityQuery query, Class<?> type) {
    guard.checkChange("world.removeAll");
    changeAndSettle(() -> changes.bulk.removeAll(NamedQuery.filterOf(query), types.of(type)));
  }

  void destroyAll(EntityQuery query) {
    guard.checkChange("world.destroyAll");
    changeAndSettle(() -> changes.bulk.destroyAll(NamedQuery.filterOf(query)));
  }

  void setParent(long child, long parent, OnParentGone onParentGone) {
    guard.checkWrite("world.setParent", true);
    entities.livingPlace(child);
    checkLink(child, parent);
    editor.setParent(child, parent, requireNonNull(onParentGone, "onParentGone is null"));
  }

  private void add(long entity, int place, StoredType type, Object part) {
    guard.openLoop();
    try {
      if (type.isSparse) {
        transition.sparse.add(entity, place, type, part);
      } else {
        transition.add(place, 1, type, part);
      }
    } finally {
      guard.closeLoop();
    }
  }

  private void changeAndSettle(Runnable change) {
    guard.openLoop();
    try {
      change.run();
    } catch (Throwable e) {
      guard.closeLoop();
      settleAfter(e);
      throw e;
    }
    guard.closeLoop();
    changes.settle(world);
  }

  /** Observers may have run before a class's defaults threw. No later call should inherit that. */
  private void settleAfter(Throwable failure) {
    try {
      changes.settle(world);
    } catch (RuntimeException another) {
      failure.addSuppressed(another);
    }
  }

  private void checkAll(String call, long[] targets) {
    guard.checkChange(call);
    requireNonNull(targets, "The array of entities is null.");
    for (int i = 0; i < targets.length; i++) {
      if (entities.place(targets[i]) == Table.NOWHERE) {
        throw Misuse.deadInArray(call, i, targets[i]);
      }
    }
  }

  private void checkCompound(Object part, long[] targets) {
    PartCheck.check(types, part);
    for (Object nested :
        part instanceof Template template ? PartList.frozen(template.parts()) : List.of(part)) {
      if (nested instanceof ChildOf childOf) {
        Arrays.stream(targets).forEach(child -> checkLink(child, childOf.entity()));
      }
    }
  }

  private void checkLink(long child, long parent) {
    if (parent != Entities.NONE) {
      entities.livingPlace(parent);
      if (storage.hierarchy.wouldCycle(EntityTable.index(child), EntityTable.index(parent))) {
        throw Misuse.cycle(child, parent);
      }
    }
  }
}
