package dev.phalanx.tests.model;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.tests.model.Journal.Topic;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The model's entities. Changes are applied one by one from a single queue. */
final class ModelStore {
  final Map<Long, ModelEntity> entities = new HashMap<>();
  long dropped;
  private final ArrayDeque<Change> pending = new ArrayDeque<>();
  private final Set<Long> reserved = new HashSet<>();
  private final Expectations journal;
  private final Effects effects;

  ModelStore(Expectations journal, Effects effects) {
    this.journal = journal;
    this.effects = effects;
  }

  void record(Change change) {
    pending.add(change);
  }

  long reserve() {
    long handle = journal.fresh(Topic.RESERVED);
    reserved.add(handle);
    return handle;
  }

  void flush() {
    while (!pending.isEmpty()) {
      dropped += apply(pending.remove()) ? 0 : 1;
    }
    reserved.clear();
  }

  void spawnCrowd(Template template, int count) {
    List<ModelEntity> crowd = new ArrayList<>();
    long previous = Entities.NONE;
    for (int i = 0; i < count; i++) {
      ModelEntity entity = create(journal.fresh(Topic.BORN), List.of(template));
      entity.put(new Core(i, previous, 0));
      previous = entity.handle;
      crowd.add(entity);
    }
    crowd.forEach(entity -> announce(entity, Set.of()));
    flush();
  }

  List<Long> inRowOrder(Selection selection) {
    return journal.inRowOrder(
        entities.values().stream()
            .filter(entity -> selection.matches(entity.parts.keySet()))
            .map(entity -> entity.handle)
            .collect(Collectors.toSet()));
  }

  /** Returns false if the change cannot be carried out. */
  private boolean apply(Change change) {
    if (change instanceof Change.Direct direct) {
      // A command spawns an orphan that would outlive its parent anyway; a call refuses to.
      if ((direct.change() instanceof Change.Spawn spawn && deadParentIn(spawn.parts()) != null)
          || !apply(direct.change())) {
        journal.expect(Topic.REFUSED, direct.change().getClass());
      }
      return true;
    } else if (change instanceof Change.Bulk bulk) {
      inRowOrder(bulk.selection()).forEach(entity -> apply(bulk.on(entity)));
      return true;
    } else if (change instanceof Change.Spawn spawn) {
      return spawn(Entities.NONE, spawn.parts());
    } else if (change instanceof Change.Build build) {
      return reserved.contains(build.reserved()) && spawn(build.reserved(), build.parts());
    } else if (change instanceof Change.Add add) {
      return edit(add.entity(), entity -> add(entity, add.part()));
    } else if (change instanceof Change.Overwrite set) {
      return edit(
          set.entity(), entity -> entity.has(set.value().getClass()) && add(entity, set.value()));
    } else if (change instanceof Change.Remove remove) {
      return edit(remove.entity(), entity -> remove(entity, remove.type()));
    } else if (change instanceof Change.Link link) {
      return edit(link.child(), entity -> link(entity, link.parent(), link.fate()));
    }
    return edit(((Change.Destroy) change).entity(), this::destroy);
  }

  private boolean edit(long handle, Predicate<ModelEntity> edit) {
    return entities.containsKey(handle) && edit.test(entities.get(handle));
  }

  private boolean spawn(long handle, List<Object> parts) {
    ChildOf deadParent = deadParentIn(parts);
    if (deadParent != null && deadParent.onParentGone() == OnParentGone.DESTROY) {
      return false;
    }
    if (reserved.remove(handle)) {
      journal.expect(Topic.BORN, handle);
    }
    announce(create(handle == Entities.NONE ? journal.fresh(Topic.BORN) : handle, parts), Set.of());
    return true;
  }

  private ModelEntity create(long handle, List<Object> parts) {
    ModelEntity entity = new ModelEntity(handle);
    for (Object part : flatten(parts)) {
      if (part instanceof ChildOf childOf) {
        entity.attachTo(entities.get(childOf.entity()), childOf.onParentGone());
      } else {
        entity.put(part);
      }
    }
    entities.put(handle, entity);
    return entity;
  }

  private boolean add(ModelEntity entity, Object added) {
    if (added instanceof ChildOf childOf) {
      return link(entity, childOf.entity(), childOf.onParentGone());
    }
    Set<Class<?>> before = Set.copyOf(entity.parts.keySet());
    for (Object part : flatten(List.of(added))) {
      if (!(part instanceof Class<?> type && entity.has(type))) {
        entity.put(part);
      }
    }
    announce(entity, before);
    return true;
  }

  private boolean remove(ModelEntity entity, Class<?> type) {
    if (type == Fuse.class) {
      announceLoss(entity);
    }
    entity.parts.remove(type);
    return true;
  }

  private boolean link(ModelEntity child, long parentHandle, OnParentGone fate) {
    ModelEntity parent = entities.get(parentHandle);
    if (parentHandle != Entities.NONE && (parent == null || child.isAtOrAbove(parent))) {
      return false;
    }
    child.attachTo(parent, fate);
    return true;
  }

  private boolean destroy(ModelEntity root) {
    ArrayDeque<ModelEntity> doomed = new ArrayDeque<>(List.of(root));
    root.attachTo(null, root.fate);
    while (!doomed.isEmpty()) {
      ModelEntity entity = doomed.remove();
      announceLoss(entity);
      entities.remove(entity.handle);
      for (ModelEntity child : entity.children) {
        child.parent = null;
        if (child.fate == OnParentGone.DESTROY) {
          doomed.add(child);
        }
      }
    }
    return true;
  }

  private void announce(ModelEntity entity, Set<Class<?>> before) {
    if (entity.has(Fuse.class) && !before.contains(Fuse.class)) {
      journal.expect(Topic.FUSE_ADDED, entity.handle, entity.get(Fuse.class));
      Rules.fuseAdded(entity.handle, entity.get(Core.class), entity.get(Fuse.class), effects);
    }
    if (entity.has(Lit.class) && !before.contains(Lit.class) && !entity.has(Height.class)) {
      journal.expect(Topic.LIT_ADDED, entity.handle);
      record(Rules.litAdded(entity.handle));
    }
  }

  private void announceLoss(ModelEntity entity) {
    if (entity.has(Fuse.class)) {
      journal.expect(Topic.FUSE_REMOVED, entity.handle, entity.get(Fuse.class));
      Rules.fuseRemoved(entity.handle, entity.get(Core.class), entity.get(Fuse.class), effects);
    }
  }

  private @Nullable ChildOf deadParentIn(List<Object> parts) {
    return parts.get(parts.size() - 1) instanceof ChildOf childOf
            && childOf.entity() != Entities.NONE
            && !entities.containsKey(childOf.entity())
        ? childOf
        : null;
  }

  private static List<Object> flatten(List<Object> parts) {
    List<Object> flat = new ArrayList<>();
    for (Object part : parts) {
      flat.addAll(part instanceof Template template ? template.parts() : List.of(part));
    }
    return flat;
  }
}
