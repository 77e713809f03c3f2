package dev.phalanx.tests.scatteredmodel;

import dev.phalanx.ChildOf;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.EntityQuery;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A change that can be a direct call or a command, and that the model can carry out. */
sealed interface Change {
  void callOn(World world);

  void recordIn(Commands commands, Map<Selection, EntityQuery> queries);

  /** Returns false where a call is refused and a command dropped. */
  boolean applyTo(Store store);

  default List<Change> asCommands() {
    return List.of(this);
  }

  record Spawn(Serial serial, List<Object> parts, long parent) implements Change {
    @Override
    public void callOn(World world) {
      world.spawn(allParts());
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      commands.spawn(allParts());
    }

    @Override
    public boolean applyTo(Store store) {
      if (parent != Entities.NONE && !store.entities.containsKey(parent)) {
        return false;
      }
      Entity entity = store.create(serial, parts);
      store.link(entity, store.entities.get(parent), OnParentGone.DESTROY);
      store.announce(entity);
      return true;
    }

    private Object[] allParts() {
      return Stream.concat(
              parts.stream().map(Types::copy), Stream.of(serial, ChildOf.parent(parent)))
          .toArray();
    }
  }

  record One(long entity, Edit edit) implements Change {
    @Override
    public void callOn(World world) {
      if (edit instanceof Edit.Add add) {
        world.add(entity, add.part());
      } else if (edit instanceof Edit.Remove remove) {
        world.remove(entity, remove.type());
      } else {
        world.destroy(entity);
      }
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      if (edit instanceof Edit.Add add) {
        commands.add(entity, add.part());
      } else if (edit instanceof Edit.Remove remove) {
        commands.remove(entity, remove.type());
      } else {
        commands.destroy(entity);
      }
    }

    @Override
    public boolean applyTo(Store store) {
      Entity target = store.entities.get(entity);
      if (target != null) {
        edit.applyTo(store, target);
      }
      return target != null;
    }
  }

  /** A call with an array, or a run of like commands. */
  record Many(List<Long> entities, Edit edit) implements Change {
    @Override
    public void callOn(World world) {
      long[] array = entities.stream().mapToLong(Long::longValue).toArray();
      if (edit instanceof Edit.Add add) {
        world.add(array, add.part());
      } else if (edit instanceof Edit.Remove remove) {
        world.remove(array, remove.type());
      } else {
        world.destroy(array);
      }
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      asCommands().forEach(single -> single.recordIn(commands, queries));
    }

    @Override
    public boolean applyTo(Store store) {
      boolean areAlive = store.entities.keySet().containsAll(entities);
      if (areAlive) {
        asCommands().forEach(single -> single.applyTo(store));
      }
      return areAlive;
    }

    @Override
    public List<Change> asCommands() {
      return entities.stream().<Change>map(entity -> new One(entity, edit)).toList();
    }

    @Override
    public String toString() {
      return entities.size() + " times " + edit;
    }
  }

  record All(Selection selection, Edit edit) implements Change {
    @Override
    public void callOn(World world) {
      if (edit instanceof Edit.Add add) {
        world.addAll(selection.in(world), add.part());
      } else if (edit instanceof Edit.Remove remove) {
        world.removeAll(selection.in(world), remove.type());
      } else {
        world.destroyAll(selection.in(world));
      }
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      if (edit instanceof Edit.Add add) {
        commands.addAll(queries.get(selection), add.part());
      } else if (edit instanceof Edit.Remove remove) {
        commands.removeAll(queries.get(selection), remove.type());
      } else {
        commands.destroyAll(queries.get(selection));
      }
    }

    @Override
    public boolean applyTo(Store store) {
      List<Entity> matches = store.matching(selection.filter);
      if (edit instanceof Edit.Destroy) {
        store.destroy(matches);
      } else {
        matches.forEach(entity -> edit.applyTo(store, entity));
      }
      return true;
    }
  }

  /** A {@code set}. The command for a default value is a {@code reset}. */
  record Overwrite(long entity, Object value) implements Change {
    @Override
    public void callOn(World world) {
      world.set(entity, Types.copy(value));
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      if (Types.DEFAULTS.containsValue(value)) {
        commands.reset(entity, value.getClass());
      } else {
        commands.set(entity, Types.copy(value));
      }
    }

    @Override
    public boolean applyTo(Store store) {
      Entity target = store.entities.get(entity);
      if (target == null || !target.has(value.getClass())) {
        return false;
      }
      store.write(target, value, null);
      return true;
    }
  }

  record Link(long child, long parent, OnParentGone fate) implements Change {
    @Override
    public void callOn(World world) {
      world.setParent(child, parent, fate);
    }

    @Override
    public void recordIn(Commands commands, Map<Selection, EntityQuery> queries) {
      commands.setParent(child, parent, fate);
    }

    @Override
    public boolean applyTo(Store store) {
      Entity below = store.entities.get(child);
      Entity above = store.entities.get(parent);
      if (below == null
          || (parent != Entities.NONE && (above == null || below.isAtOrAbove(above)))) {
        return false;
      }
      store.link(below, above, fate);
      return true;
    }
  }
}
