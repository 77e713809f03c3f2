package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.function.Consumer;

/** Applies a log in order. Commands that do the same to adjacent rows are applied as one range. */
final class CommandApplier {
  private final Storage storage;
  private final Changes changes;
  private final CommandLog log;
  private long dropped;

  // Where the commands end that have the same code as the current one, once that is known.
  private int alikeUntil;

  CommandApplier(Storage storage, Changes changes, CommandLog log) {
    this.storage = storage;
    this.changes = changes;
    this.log = log;
  }

  long dropped() {
    return dropped;
  }

  /** Counts what is in a log as dropped, empties it, and returns how many commands that was. */
  int drop(CommandLog unapplied) {
    int count = unapplied.count();
    dropped += count;
    unapplied.clear();
    return count;
  }

  /** Applies every command, whatever user code throws in those before it. */
  void applyAll(World world, Failures failures) {
    int at = 0;
    alikeUntil = 0;
    while (at < log.size) {
      try {
        at += apply(at, world);
      } catch (Throwable e) {
        failures.takeAll(changes.observerFailures);
        failures.add(e);
        dropped += CommandLog.operation(log.codes[at]) == CommandLog.DEFER ? 0 : 1;
        at = log.nextCommand(at);
        // Each of the rest would fail too, and only after a full garbage collection.
        if (e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError) {
          for (; at < log.size; at = log.nextCommand(at)) {
            dropped++;
          }
        }
      }
      // At once, or a direct call in a later deferred command would throw them as its own.
      failures.takeAll(changes.observerFailures);
    }
  }

  // Each of these returns the number of entries that it used up.

  private int apply(int at, World world) {
    int operation = CommandLog.operation(log.codes[at]);
    int argument = CommandLog.argument(log.codes[at]);
    if (operation == CommandLog.DEFER) {
      return defer(at, world);
    }
    // Initialisers run while rows are held by their places.
    storage.guard.openLoop();
    try {
      return change(at, operation, argument);
    } finally {
      storage.guard.closeLoop();
    }
  }

  private int change(int at, int operation, int argument) {
    return switch (operation) {
      case CommandLog.SPAWN -> spawn(at, argument);
      case CommandLog.ADD_ALL, CommandLog.REMOVE_ALL, CommandLog.DESTROY_ALL ->
          applyToQuery(at, operation, argument);
      case CommandLog.ADD_STAGED, CommandLog.SET_STAGED ->
          applyStaged(at, operation, storage.types.get(argument));
      default -> applyToEntity(at, operation, argument);
    };
  }

  private int applyToEntity(int at, int operation, int argument) {
    long entity = log.entities[at];
    int place = storage.entities.place(entity);
    Editor editor = changes.editor;
    boolean done = place != Table.NOWHERE;
    if (done) {
      switch (operation) {
        case CommandLog.ADD -> {
          StoredType type = storage.types.get(argument);
          // Shared values differ, and initialisers that throw must cost only their own command.
          int count =
              type.isShared() || type.hasInitialisers() ? 1 : rangeLength(at, place, type, true);
          changes.transition.add(place, count, type, log.values[at]);
          return count;
        }
        case CommandLog.REMOVE -> {
          StoredType type = storage.types.get(argument);
          int count = rangeLength(at, place, type, false);
          changes.transition.remove(place, count, type);
          return count;
        }
        case CommandLog.DESTROY -> {
          return changes.destroyer.destroyRange(place, log.entities, at, endOfAlike(at));
        }
        case CommandLog.SET -> {
          StoredType type = storage.types.get(argument);
          done = storage.chunks.at(place).has(Table.row(place), type);
          if (done) {
            changes.transition.add(place, 1, type, log.values[at]);
          }
        }
        case CommandLog.RESET -> done = editor.reset(place, storage.types.get(argument));
        case CommandLog.SET_PARENT ->
            done =
                editor.setParent(
                    entity,
                    log.entities[at + 1],
                    argument == 0 ? OnParentGone.DESTROY : OnParentGone.DETACH);
        default -> done = editor.addCompound(entity, log.values[at]);
      }
    }
    dropped += done ? 0 : 1;
    return operation == CommandLog.SET_PARENT ? 2 : 1;
  }

  private int applyStaged(int at, int operation, StoredType type) {
    int place = storage.entities.place(log.entities[at]);
    StagedValues.Queue values = log.staged.of(type);
    // Taken first, since a command that throws has used up its value too.
    int row = values.next++;
    if (place == Table.NOWHERE
        || (operation == CommandLog.SET_STAGED
            && !storage.chunks.at(place).has(Table.row(place), type))) {
      dropped++;
      return 1;
    }
    // Adjacent rows need not all have a sparse fragment, or all find the memory for it.
    int count = type.isSparse ? 1 : rangeLength(at, place, type, true);
    changes.transition.addValues(place, count, type, values.column, row, 1);
    values.next = row + count;
    return count;
  }

  private int rangeLength(int at, int place, StoredType type, boolean adds) {
    Archetype from = storage.chunks.at(place).archetype;
    int end = endOfAlike(at);
    if (end > at + 1
        && !type.isSparse
        && (from.chunkTypes.length != 0 || type.kind == Kind.CHUNK)) {
      // A new chunk runs initialisers, so the command that needs one starts a range.
      Archetype to =
          adds ? storage.archetypes.with(from, type, null) : storage.archetypes.without(from, type);
      end = Math.min(end, at + Table.MAX_ROWS - Table.row(to.size()));
    }
    return storage.chunks.at(place).rangeLength(Table.row(place), log.entities, at, end);
  }

  private int endOfAlike(int at) {
    if (at >= alikeUntil) {
      int[] codes = log.codes;
      int code = codes[at];
      int size = log.size;
      int end = at + 1;
      while (end < size && codes[end] == code) {
        end++;
      }
      alikeUntil = end;
    }
    return alikeUntil;
  }

  private int spawn(int at, int parts) {
    long reserved = log.entities[at];
    boolean done =
        (reserved == Entities.NONE || changes.canBuild(reserved))
            && changes.spawner.spawnDeferred(reserved, log.values, at + 1, at + 1 + parts);
    dropped += done ? 0 : 1;
    return 1 + parts;
  }

  private int applyToQuery(int at, int operation, int argument) {
    Filter filter = (Filter) log.values[at];
    if (operation == CommandLog.ADD_ALL) {
      dropped += changes.bulk.addAll(filter, log.values[at + 1]);
      return 2;
    }
    if (operation == CommandLog.REMOVE_ALL) {
      changes.bulk.removeAll(filter, storage.types.get(argument));
    } else {
      changes.bulk.destroyAll(filter);
    }
    return 1;
  }

  private int defer(int at, World world) {
    Consumer<World> action = ((CommandRecorder.Deferred) log.values[at]).action();
    try {
      action.accept(world);
    } catch (Throwable e) {
      throw Callbacks.failure(action, "deferred command", e);
    }
    return 1;
  }
}
