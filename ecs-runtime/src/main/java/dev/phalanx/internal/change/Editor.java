package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.Archetypes;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Chunks;
import dev.phalanx.internal.storage.EntityTable;
import dev.phalanx.internal.storage.Family;
import dev.phalanx.internal.storage.RowMover;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Changes one living entity, given its place. Parts have been checked; a null part is a default.
 */
public final class Editor {
  private final Storage storage;
  // The storage's parts, held apart because a direct call is bound by its chains of loads.
  private final EntityTable entities;
  private final Archetypes archetypes;
  private final Chunks chunks;
  private final RowMover mover;
  private final Observers observers;
  private final Family family;
  private final boolean sparseRemovalIsObserved;
  private final IntList subtree = new IntList();
  private final List<StoredType> gained = new ArrayList<>();

  Editor(Storage storage, Observers observers) {
    this.storage = storage;
    this.observers = observers;
    entities = storage.entities;
    archetypes = storage.archetypes;
    chunks = storage.chunks;
    mover = storage.mover;
    family = storage.family;
    sparseRemovalIsObserved =
        storage.types.sparse().stream().anyMatch(type -> type.observedOnRemove);
  }

  /** Whether a part stands for a link or for several parts, and so is for {@link #addCompound}. */
  public static boolean isCompound(Object part) {
    return part instanceof Template || part instanceof ChildOf;
  }

  public void add(int place, StoredType type, @Nullable Object part) {
    int gainedAt = put(place, type, part);
    if (type.observedOnAdd && gainedAt != Table.NOWHERE) {
      int row = Table.row(gainedAt);
      observers.added(type, chunks.at(gainedAt), row, row + 1);
    }
  }

  /** Like {@link #add}, for a fragment whose value is a row of a column. */
  void addCopy(int place, StoredType type, Column values, int valueRow) {
    ChunkStore chunk = chunks.at(place);
    int row = Table.row(place);
    if (chunk.archetype.has(type)) {
      values.copyRow(valueRow, type.columnIn(chunk), row);
      chunk.markChanged(type.watchers);
      return;
    }
    ChunkStore target = mover.move(chunk, row, archetypes.with(chunk.archetype, type, null));
    values.copyRow(valueRow, type.columnIn(target), target.size - 1);
    if (type.observedOnAdd) {
      observers.added(type, target, target.size - 1, target.size);
    }
  }

  /** Adds a part unobserved. Returns the entity's place if the type is new to it, else NOWHERE. */
  private int put(int place, StoredType type, @Nullable Object part) {
    ChunkStore chunk = chunks.at(place);
    int row = Table.row(place);
    if (type.kind == Kind.SPARSE_TAG) {
      return chunk.setSparse(type.slot, row, true) ? place : Table.NOWHERE;
    }
    return putInArchetype(chunk, row, type, part);
  }

  private int putInArchetype(ChunkStore chunk, int row, StoredType type, @Nullable Object part) {
    Archetype from = chunk.archetype;
    Archetype to = archetypes.with(from, type, part);
    if (to == from) {
      if (type.kind == Kind.FRAGMENT && part != null && !(part instanceof Class)) {
        if (part instanceof Prototype) {
          type.stage(part, 1).copyRow(0, type.columnIn(chunk), row);
        } else {
          type.columnIn(chunk).write(row, part);
        }
        chunk.markChanged(type.watchers);
      }
      return Table.NOWHERE;
    }
    ChunkStore target = mover.move(chunk, row, to);
    int targetRow = target.size - 1;
    if (type.kind == Kind.FRAGMENT) {
      try {
        type.store(type.columnIn(target), targetRow, part);
      } catch (Throwable fromInitialiser) {
        mover.move(target, targetRow, from);
        throw fromInitialiser;
      }
    }
    return from.has(type) ? Table.NOWHERE : target.place(targetRow);
  }

  /**
   * Adds a template's parts, or makes a link. Returns false if a link cannot be made. As in a
   * spawn, observers are told when all the parts are there.
   */
  public boolean addCompound(long entity, Object part) {
    if (part instanceof ChildOf childOf) {
      return setParent(entity, childOf.entity(), childOf.onParentGone());
    }
    boolean linked = true;
    gained.clear();
    List<Object> parts = PartList.frozen(((Template) part).parts());
    try {
      for (int i = 0; i < parts.size(); i++) {
        Object nested = parts.get(i);
        if (nested instanceof ChildOf) {
          linked = addCompound(entity, nested);
          continue;
        }
        StoredType type = storage.types.ofPart(nested);
        if (put(entities.place(entity), type, nested) != Table.NOWHERE && type.observedOnAdd) {
          gained.add(type);
        }
      }
    } finally {
      // Also if an initialiser throws, since the parts before it stay.
      if (!gained.isEmpty()) {
        int place = entities.place(entity);
        observers.addedAll(gained, chunks.at(place), Table.row(place));
      }
    }
    return linked;
  }

  /** Gives a type its default again. Returns false if the entity lacks it. */
  boolean reset(int place, StoredType type) {
    ChunkStore chunk = chunks.at(place);
    int row = Table.row(place);
    if (!chunk.has(row, type)) {
      return false;
    }
    if (type.kind == Kind.FRAGMENT) {
      type.columnIn(chunk).reset(row, row + 1);
      chunk.markChanged(type.watchers);
    } else if (type.isShared()) {
      add(place, type, archetypes.canonical(type, null));
    }
    return true;
  }

  public void remove(int place, StoredType type) {
    ChunkStore chunk = chunks.at(place);
    int row = Table.row(place);
    if (type.observedOnRemove && chunk.has(row, type)) {
      observers.removing(type, chunk, row);
    }
    if (type.kind == Kind.SPARSE_TAG) {
      chunk.setSparse(type.slot, row, false);
    } else if (chunk.archetype.has(type)) {
      mover.move(chunk, row, archetypes.without(chunk.archetype, type));
    }
  }

  public void destroy(long entity, int place) {
    if (family.linkCount() != 0) {
      destroySubtree(EntityTable.index(entity));
      return;
    }
    ChunkStore chunk = chunks.at(place);
    announceDestroy(chunk, Table.row(place));
    mover.destroy(entity, chunk, Table.row(place));
  }

  /**
   * Links or, given {@code NONE}, unlinks a living child. Returns false for a dead parent or a
   * cycle.
   */
  public boolean setParent(long child, long parent, OnParentGone onParentGone) {
    if (parent == Entities.NONE) {
      family.detach(EntityTable.index(child));
    } else if (entities.place(parent) == Table.NOWHERE
        || family.wouldCycle(EntityTable.index(child), EntityTable.index(parent))) {
      return false;
    } else {
      family.attach(
          EntityTable.index(child), EntityTable.index(parent), onParentGone == OnParentGone.DETACH);
    }
    return true;
  }

  /** Whether an archetype's entities can go with no observer to tell and no link to cut. */
  public boolean canDestroyInBulk(Archetype archetype) {
    return !archetype.observedOnRemove && !sparseRemovalIsObserved && family.linkCount() == 0;
  }

  // Everyone is told, parents first, before anyone goes, so observers see the tree whole.
  private void destroySubtree(int root) {
    subtree.clear();
    subtree.add(root);
    for (int i = 0; i < subtree.size(); i++) {
      int index = subtree.get(i);
      int place = entities.placeAt(index);
      announceDestroy(chunks.at(place), Table.row(place));
      for (int child = family.firstChildOf(index);
          child != Family.NONE;
          child = family.nextSiblingOf(child)) {
        if (!family.detaches(child)) {
          subtree.add(child);
        }
      }
    }
    while (!subtree.isEmpty()) {
      int index = subtree.removeLast();
      int place = entities.placeAt(index);
      family.isolate(index);
      mover.destroy(entities.handleAt(index), chunks.at(place), Table.row(place));
    }
    subtree.trim(ChunkStore.MAX_ROWS);
  }

  private void announceDestroy(ChunkStore chunk, int row) {
    if (chunk.archetype.observedOnRemove
        || (sparseRemovalIsObserved && chunk.mayHaveSparseTags())) {
      observers.removing(null, chunk, row);
    }
  }
}
