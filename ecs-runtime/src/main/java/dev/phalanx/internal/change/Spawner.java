package dev.phalanx.internal.change;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.SpawnInitializer;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Chunks;
import dev.phalanx.internal.storage.EntityTable;
import dev.phalanx.internal.storage.RowMover;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/** Creates entities. */
public final class Spawner {
  private final Storage storage;
  // The storage's parts, held apart because a direct call is bound by its chains of loads.
  private final EntityTable entities;
  private final Chunks chunks;
  private final RowMover mover;
  private final Observers observers;
  private final Blueprint blueprint;
  public final LastSpawn last;

  Spawner(Storage storage, Observers observers) {
    this.storage = storage;
    this.observers = observers;
    entities = storage.entities;
    chunks = storage.chunks;
    mover = storage.mover;
    blueprint = new Blueprint(storage);
    last = new LastSpawn(storage);
  }

  /** Spawns an entity, or throws and changes nothing. */
  public long spawn(Object[] parts) {
    Archetype archetype = blueprint.read(parts, 0, parts.length);
    last.learn(parts, archetype);
    checkParent();
    return create(Entities.NONE, archetype, parts, 0, parts.length);
  }

  /**
   * Spawns for a command, with a reserved handle or {@code NONE}. Returns false if the parent that
   * the entity would have died with is gone already.
   */
  boolean spawnDeferred(long reserved, Object[] parts, int from, int to) {
    Archetype archetype = blueprint.read(parts, from, to);
    if (blueprint.parent != Entities.NONE && entities.place(blueprint.parent) == Table.NOWHERE) {
      if (!blueprint.detaches) {
        return false;
      }
      blueprint.parent = Entities.NONE;
    }
    create(reserved, archetype, parts, from, to);
    return true;
  }

  public long[] spawnMany(Template template, int count, @Nullable SpawnInitializer initializer) {
    if (count < 0) {
      throw new IllegalArgumentException(
          "spawnMany was given the count " + count + ". Pass zero or more.");
    }
    Object[] parts = {requireNonNull(template, "template is null")};
    Archetype archetype = blueprint.read(parts, 0, 1);
    checkParent();
    entities.checkRoomFor(count);
    int firstPosition = archetype.size();
    long[] spawned = new long[count];
    try {
      for (int done = 0; done < count; ) {
        ChunkStore chunk = chunks.withRoom(archetype, count - done);
        int firstRow = chunk.size;
        int rows = Math.min(count - done, chunk.entities.length - firstRow);
        mover.createRun(chunk, rows);
        System.arraycopy(chunk.entities, firstRow, spawned, done, rows);
        done += rows;
        for (int row = firstRow; blueprint.parent != Entities.NONE && row < chunk.size; row++) {
          attach(chunk.entities[row]);
        }
        blueprint.write(parts, 0, 1, chunk, firstRow, chunk.size);
      }
      if (initializer != null) {
        initialize(spawned, initializer);
      }
    } catch (Throwable e) {
      takeBack(spawned);
      throw e;
    }
    if (count > 0 && isObserved(archetype)) {
      int firstRow = firstPosition % ChunkStore.MAX_ROWS;
      for (int i = firstPosition / ChunkStore.MAX_ROWS; i < archetype.chunkCount; i++) {
        observers.added(null, archetype.chunks[i], firstRow, archetype.chunks[i].size);
        firstRow = 0;
      }
    }
    return spawned;
  }

  private long create(long reserved, Archetype archetype, Object[] parts, int from, int to) {
    if (reserved == Entities.NONE) {
      entities.checkRoomFor(1);
    }
    ChunkStore chunk = chunks.withRoom(archetype, 1);
    long entity = reserved == Entities.NONE ? entities.reserve() : reserved;
    int row = mover.create(chunk, entity);
    if (blueprint.parent != Entities.NONE) {
      attach(entity);
    }
    try {
      blueprint.write(parts, from, to, chunk, row);
    } catch (Throwable e) {
      takeBack(entity);
      throw e;
    }
    if (isObserved(archetype)) {
      observers.added(null, chunk, row, row + 1);
    }
    return entity;
  }

  private void attach(long entity) {
    storage.family.attach(
        EntityTable.index(entity), EntityTable.index(blueprint.parent), blueprint.detaches);
  }

  private void initialize(long[] spawned, SpawnInitializer initializer) {
    storage.guard.openLoop();
    try {
      for (int i = 0; i < spawned.length; i++) {
        initializer.initialize(spawned[i], i);
      }
    } finally {
      storage.guard.closeLoop();
    }
  }

  /**
   * Removes entities that no observer has seen, after user code failed to give them their values.
   */
  private void takeBack(long... spawned) {
    for (int i = spawned.length - 1; i >= 0; i--) {
      int place = entities.place(spawned[i]);
      if (place != Table.NOWHERE) {
        storage.family.isolate(EntityTable.index(spawned[i]));
        mover.destroy(spawned[i], chunks.at(place), Table.row(place));
      }
    }
  }

  private boolean isObserved(Archetype archetype) {
    return archetype.observedOnAdd || blueprint.hasObservedSparseTag;
  }

  private void checkParent() {
    if (blueprint.parent != Entities.NONE) {
      entities.livingPlace(blueprint.parent);
    }
  }
}
