package dev.phalanx.tests.model;

import dev.phalanx.Commands;
import dev.phalanx.EntityQuery;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import dev.phalanx.tests.model.Journal.Topic;
import java.util.List;

/** One change, as data that both a world and the model can carry out. */
sealed interface Change {
  void recordIn(Commands commands);

  /** A change that also exists as a direct call. */
  sealed interface Callable extends Change {
    void callOn(World world);
  }

  record Spawn(List<Object> parts) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.spawn(parts.toArray());
    }

    @Override
    public void callOn(World world) {
      world.spawn(parts.toArray());
    }
  }

  record Build(long reserved, List<Object> parts) implements Change {
    @Override
    public void recordIn(Commands commands) {
      commands.build(reserved, parts.toArray());
    }
  }

  record Add(long entity, Object part) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.add(entity, part);
    }

    @Override
    public void callOn(World world) {
      world.add(entity, part);
    }
  }

  record Overwrite(long entity, Object value) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.set(entity, value);
    }

    @Override
    public void callOn(World world) {
      world.set(entity, value);
    }
  }

  record Remove(long entity, Class<?> type) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.remove(entity, type);
    }

    @Override
    public void callOn(World world) {
      world.remove(entity, type);
    }
  }

  record Destroy(long entity) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.destroy(entity);
    }

    @Override
    public void callOn(World world) {
      world.destroy(entity);
    }
  }

  record Link(long child, long parent, OnParentGone fate) implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.setParent(child, parent, fate);
    }

    @Override
    public void callOn(World world) {
      world.setParent(child, parent, fate);
    }
  }

  /** An {@link Add}, {@link Remove} or {@link Destroy} for a whole query; its entity is ignored. */
  record Bulk(Selection selection, Change each, EntityQuery query, Journal journal)
      implements Callable {
    @Override
    public void recordIn(Commands commands) {
      commands.defer(world -> journal.noteRowOrder(query));
      if (each instanceof Add add) {
        commands.addAll(query, add.part());
      } else if (each instanceof Remove remove) {
        commands.removeAll(query, remove.type());
      } else {
        commands.destroyAll(query);
      }
    }

    @Override
    public void callOn(World world) {
      journal.noteRowOrder(query);
      if (each instanceof Add add) {
        world.addAll(query, add.part());
      } else if (each instanceof Remove remove) {
        world.removeAll(query, remove.type());
      } else {
        world.destroyAll(query);
      }
    }

    Change on(long entity) {
      if (each instanceof Add add) {
        return new Add(entity, add.part());
      }
      return each instanceof Remove remove
          ? new Remove(entity, remove.type())
          : new Destroy(entity);
    }
  }

  /** A direct call, made at once or through {@code defer}. The world may refuse it. */
  record Direct(Callable change, Journal journal) implements Change {
    @Override
    public void recordIn(Commands commands) {
      commands.defer(this::callOn);
    }

    void callOn(World world) {
      try {
        change.callOn(world);
      } catch (IllegalArgumentException refused) {
        journal.note(Topic.REFUSED, change.getClass());
      }
    }
  }
}
