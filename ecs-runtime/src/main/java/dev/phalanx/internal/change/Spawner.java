package dev.phalanx.internal.change;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.SpawnInitializer;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** Creates entities. A spawn that throws leaves none. */
public final class Spawner {
  private final Storage storage;
  private final Transition transition;
  private final SpawnParts spawnParts;

  Spawner(Storage storage, Transition transition, RowWriter writer) {
    this.storage = storage;
    this.transition = transition;
    spawnParts = new SpawnParts(storage, writer);
  }

  public long spawn(Object[] parts) {
    Archetype archetype = spawnParts.read(parts, 0, parts.length);
    checkParent();
    int position = create(archetype, 1, Entities.NONE, parts, 0, parts.length);
    transition.announce(archetype, position);
    return archetype.entityAt(position);
  }

  /**
   * Spawns for a command, with a reserved handle or {@code NONE}. Returns false if the parent that
   * the entity would have died with is gone already.
   */
  boolean spawnDeferred(long reserved, Object[] parts, int from, int to) {
    Archetype archetype = spawnParts.read(parts, from, to);
    if (spawnParts.parent != Entities.NONE
        && storage.entities.place(spawnParts.parent) == Table.NOWHERE) {
      if (!spawnParts.detaches) {
        return false;
      }
      spawnParts.parent = Entities.NONE;
    }
    transition.announce(archetype, create(archetype, 1, reserved, parts, from, to));
    return true;
  }

  public long[] spawnMany(Template template, int count, @Nullable SpawnInitializer initializer) {
    if (count < 0) {
      throw new IllegalArgumentException(
          "spawnMany was given the count " + count + ". Pass zero or more.");
    }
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
      if (initializer != null) {
        initialize(spawned, initializer, archetype, position);
      }
      transition.announce(archetype, position);
    }
    return spawned;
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
