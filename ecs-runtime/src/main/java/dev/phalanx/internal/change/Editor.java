package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.List;

/**
 * The changes of living entities that are more than one transition: templates, resets and links.
 */
public final class Editor {
  private final EntityTable entities;
  private final Archetypes archetypes;
  private final ChunkAllocator chunks;
  private final ParentLinks hierarchy;
  private final Transition transition;
  private final Spawner spawner;

  Editor(Storage storage, Transition transition, Spawner spawner) {
    this.spawner = spawner;
    this.transition = transition;
    entities = storage.entities;
    archetypes = storage.archetypes;
    chunks = storage.chunks;
    hierarchy = storage.hierarchy;
  }

  /** Whether a part stands for a link or for several parts, and so is for {@link #addCompound}. */
  public static boolean isCompound(Object part) {
    return part instanceof Template || part instanceof ChildOf;
  }

  /**
   * Adds a template's parts and children, or makes a link. Returns false if a link cannot be made.
   */
  public boolean addCompound(long entity, Object part) {
    if (part instanceof ChildOf childOf) {
      return setParent(entity, childOf.entity(), childOf.onParentGone());
    }
    boolean linked = true;
    List<Object> parts = PartList.frozen(((Template) part).parts());
    Archetype from = transition.addParts(entities.place(entity), parts);
    try {
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i) instanceof ChildOf) {
          linked = addCompound(entity, parts.get(i));
        }
      }
    } finally {
      transition.announceParts(entities.place(entity), from);
    }
    if (!((Template) part).children().isEmpty()) {
      spawner.addChildren(entity, (Template) part);
    }
    return linked;
  }

  /** Gives a type its default again. Returns false if the entity lacks it. */
  boolean reset(int place, StoredType type) {
    if (!chunks.at(place).has(Table.row(place), type)) {
      return false;
    }
    if (type.kind == Kind.FRAGMENT) {
      try {
        transition.addValues(place, 1, type, type.stage(null, 1), 0, 0);
      } finally {
        type.unstage();
      }
    } else if (type.isShared()) {
      transition.add(place, 1, type, archetypes.canonical(type, null));
    }
    return true;
  }

  /**
   * Links or, given {@code NONE}, unlinks a living child. Returns false for a dead parent or a
   * cycle.
   */
  public boolean setParent(long child, long parent, OnParentGone onParentGone) {
    if (parent == Entities.NONE) {
      hierarchy.detach(EntityTable.index(child));
    } else if (entities.place(parent) == Table.NOWHERE
        || hierarchy.wouldCycle(EntityTable.index(child), EntityTable.index(parent))) {
      return false;
    } else {
      hierarchy.attach(
          EntityTable.index(child), EntityTable.index(parent), onParentGone == OnParentGone.DETACH);
    }
    return true;
  }
}
