package dev.phalanx.internal.change;

import static java.util.Objects.requireNonNull;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.SpawnInitializer;
import dev.phalanx.Template;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Creates entities. A spawn that throws leaves none. */
public final class Spawner {
  private final Storage storage;
  private final Transition transition;
  private final SpawnParts spawnParts;
  private final Births births;

  Spawner(Storage storage, Transition transition, RowWriter writer, Births births) {
    this.births = births;
    this.storage = storage;
    this.transition = transition;
    spawnParts = new SpawnParts(storage, writer);
  }

  public long spawn(Object[] parts) {
    Archetype archetype = spawnParts.read(parts, 0, parts.length);
    checkParent();
    int position = create(archetype, 1, Entities.NONE, parts, 0, parts.length);
    long entity = archetype.entityAt(position);
    finish(archetype, position, parts, 0, parts.length, null);
    return entity;
  }

  /**
   * Spawns for a command, with a reserved handle or {@code NONE}. Returns false if the parent that
   * the entity would have died with is gone already.
   */
  boolean spawnDeferred(
      long reserved, Object[] parts, int from, int to, @Nullable LongConsumer initializer) {
    Archetype archetype = spawnParts.read(parts, from, to);
    if (spawnParts.parent != Entities.NONE
        && storage.entities.place(spawnParts.parent) == Table.NOWHERE) {
      if (!spawnParts.detaches) {
        return false;
      }
      spawnParts.parent = Entities.NONE;
    }
    finish(
        archetype, create(archetype, 1, reserved, parts, from, to), parts, from, to, initializer);
    return true;
  }

  public long[] spawnMany(Template template, int count, @Nullable SpawnInitializer initializer) {
    checkCount("spawnMany", count);
    Object[] parts = {requireNonNull(template, "template is null")};
    Archetype archetype = spawnParts.read(parts, 0, 1);
    checkParent();
    storage.entities.checkRoomFor(count);
    long[] spawned = new long[count];
    if (count > 0) {
      int position = create(archetype, count, Entities.NONE, parts, 0, 1);
      for (int i = 0; i < count; i++) {
        spawned[i] = archetype.entityAt(position + i);
      }
      if (initializer != null && spawnParts.hasChildren) {
        int[] next = {0};
        finish(
            archetype, position, parts, 0, 1, entity -> initializer.initialize(entity, next[0]++));
        return spawned;
      } else if (initializer != null) {
        initialize(spawned, initializer, archetype, position);
      }
      finish(archetype, position, parts, 0, 1, null);
    }
    return spawned;
  }

  public long[] spawnTogether(int count, Function<long[], List<Object[]>> partsOfEach) {
    checkCount("spawnTogether", count);
    EntityTable entities = storage.entities;
    entities.checkRoomFor(count);
    entities.makeRoomFor(count);
    long[] handles = new long[count];
    Arrays.setAll(handles, i -> entities.reserve());
    try {
      List<Object[]> parts = partsOfEach.apply(handles.clone());
      if (parts.size() != count) {
        throw new IllegalArgumentException(
            "spawnTogether was given parts for "
                + parts.size()
                + " entities. Return an array for each of the "
                + count
                + " handles.");
      }
      births.together(() -> createAll(handles, parts.toArray(new Object[0][])));
    } catch (Throwable e) {
      Arrays.stream(handles).filter(entities::isReserved).forEach(entities::release);
      throw e;
    }
    return handles;
  }

  /** Gives a living entity a template's children. */
  void addChildren(long entity, Template template) {
    births.together(() -> createChildren(entity, template));
  }

  /**
   * Announces the entities from a position on, once they have their children and are initialised.
   */
  private void finish(
      Archetype archetype,
      int position,
      Object[] parts,
      int from,
      int to,
      @Nullable LongConsumer initializer) {
    if (spawnParts.hasChildren || initializer != null) {
      setUp(archetype, position, Arrays.asList(parts).subList(from, to), initializer);
    } else {
      transition.announce(archetype, position);
    }
  }

  private void setUp(
      Archetype archetype, int position, List<Object> parts, @Nullable LongConsumer initializer) {
    long[] roots = new long[archetype.size() - position];
    Arrays.setAll(roots, i -> archetype.entityAt(position + i));
    births.together(
        () -> {
          for (long root : roots) {
            births.add(root);
          }
          for (long root : roots) {
            for (Object part : parts) {
              if (part instanceof Template template) {
                createChildren(root, template);
              }
            }
            if (initializer != null) {
              initializer.accept(root);
            }
          }
        });
  }

  // The links come last, since a parent may follow its child.
  private void createAll(long[] handles, Object[][] parts) {
    long[] parents = new long[handles.length];
    boolean[] detaches = new boolean[handles.length];
    for (int i = 0; i < handles.length; i++) {
      Object[] own = requireNonNull(parts[i], Misuse.NULL_PART);
      Archetype archetype = spawnParts.read(own, 0, own.length);
      parents[i] = spawnParts.parent;
      detaches[i] = spawnParts.detaches;
      spawnParts.parent = Entities.NONE;
      create(archetype, 1, handles[i], own, 0, own.length);
      births.add(handles[i]);
      for (Object part : own) {
        if (part instanceof Template template) {
          createChildren(handles[i], template);
        }
      }
    }
    for (int i = 0; i < handles.length; i++) {
      if (parents[i] != Entities.NONE) {
        storage.entities.livingPlace(parents[i]);
        int child = EntityTable.index(handles[i]);
        if (storage.hierarchy.wouldCycle(child, EntityTable.index(parents[i]))) {
          throw Misuse.cycle(handles[i], parents[i]);
        }
        storage.hierarchy.attach(child, EntityTable.index(parents[i]), detaches[i]);
      }
    }
  }

  private static void checkCount(String call, int count) {
    if (count < 0) {
      throw new IllegalArgumentException(
          call + " was given the count " + count + ". Pass zero or more.");
    }
  }

  private void createChildren(long parent, Template template) {
    for (Template child : template.children()) {
      Object[] parts = {child, ChildOf.parent(parent)};
      Archetype archetype = spawnParts.read(parts, 0, parts.length);
      long entity = archetype.entityAt(create(archetype, 1, Entities.NONE, parts, 0, parts.length));
      births.add(entity);
      createChildren(entity, child);
    }
  }

  /** Creates entities with the parts that were last read, and returns the first one's position. */
  private int create(
      Archetype archetype, int count, long reserved, Object[] parts, int from, int to) {
    int position = transition.create(archetype, count, reserved);
    try {
      for (int at = position; at < position + count; ) {
        StoredChunk chunk = archetype.chunkAt(at);
        spawnParts.write(parts, from, to, chunk, Table.row(at), chunk.size);
        at = chunk.position(0) + chunk.size;
      }
      for (int i = 0; spawnParts.parent != Entities.NONE && i < count; i++) {
        storage.hierarchy.attach(
            EntityTable.index(archetype.entityAt(position + i)),
            EntityTable.index(spawnParts.parent),
            spawnParts.detaches);
      }
    } catch (Throwable e) {
      takeBack(archetype, position);
      throw e;
    }
    return position;
  }

  private void initialize(
      long[] spawned, SpawnInitializer initializer, Archetype archetype, int position) {
    try {
      for (int i = 0; i < spawned.length; i++) {
        initializer.initialize(spawned[i], i);
      }
    } catch (Throwable e) {
      takeBack(archetype, position);
      // The initialiser may have stored the handles, and an index that is built afresh finds dead
      // ones.
      storage.indexes.drop();
      throw e;
    }
  }

  /** Removes the entities from a position on, which failed to get their values. */
  private void takeBack(Archetype archetype, int position) {
    while (archetype.size() > position) {
      int index = EntityTable.index(archetype.entityAt(archetype.size() - 1));
      storage.hierarchy.isolate(index);
      transition.destroyUnobserved(storage.entities.placeAt(index));
    }
  }

  private void checkParent() {
    if (spawnParts.parent != Entities.NONE) {
      storage.entities.livingPlace(spawnParts.parent);
    }
  }
}
