package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Landing;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.function.Consumer;

/** Applies a log in order. Commands that do the same to adjacent rows are applied as one run. */
final class CommandApplier implements Landing {
  private static final int MIN_RUN = 8;

  private final Storage storage;
  private final Changes changes;
  private final CommandLog log;
  private long dropped;

  // What the commands of the run that is landing do.
  private int landingCode;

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
    return switch (operation) {
      case CommandLog.SPAWN -> spawn(at, argument);
      case CommandLog.ADD_ALL, CommandLog.REMOVE_ALL, CommandLog.DESTROY_ALL ->
          applyToQuery(at, operation, argument);
      case CommandLog.ADD_STAGED, CommandLog.SET_STAGED ->
          applyStaged(at, operation, storage.types.get(argument));
      case CommandLog.DEFER -> defer(at, world);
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
        case CommandLog.ADD, CommandLog.REMOVE -> {
          StoredType type = storage.types.get(argument);
          int run = moveRun(at, place, operation, type);
          if (run != 0) {
            return run;
          } else if (operation == CommandLog.ADD) {
            editor.add(place, type, log.values[at]);
          } else {
            editor.remove(place, type);
          }
        }
        case CommandLog.SET -> {
          StoredType type = storage.types.get(argument);
          done = storage.chunks.at(place).archetype.has(type);
          if (done) {
            editor.add(place, type, log.values[at]);
          }
        }
        case CommandLog.RESET -> done = editor.reset(place, storage.types.get(argument));
        case CommandLog.DESTROY -> editor.destroy(entity, place);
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
    boolean adds = operation == CommandLog.ADD_STAGED;
    int run = adds && place != Table.NOWHERE ? moveRun(at, place, operation, type) : 0;
    if (run != 0) {
      return run;
    }
    StagedValues.Queue values = log.staged.of(type);
    int row = values.next++;
    if (place != Table.NOWHERE && (adds || storage.chunks.at(place).archetype.has(type))) {
      changes.editor.addCopy(place, type, values.column, row);
    } else {
      dropped++;
    }
    return 1;
  }

  /** Moves the rows of a run of like commands at once, or returns 0 if none starts here. */
  private int moveRun(int at, int place, int operation, StoredType type) {
    ChunkStore chunk = storage.chunks.at(place);
    Archetype from = chunk.archetype;
    boolean adds = operation != CommandLog.REMOVE;
    boolean movesAlike =
        adds
            ? !type.observedOnAdd
                && !type.isShared()
                && type.kind != Kind.SPARSE_TAG
                && !from.has(type)
            : !type.observedOnRemove && from.has(type);
    // One by one, a row can be put back if its initialisers throw.
    boolean mayThrow = operation == CommandLog.ADD && type.hasInitialisers();
    int run = movesAlike && !mayThrow ? runLength(at, chunk, Table.row(place)) : 0;
    if (run < MIN_RUN) {
      return 0;
    }
    landingCode = log.codes[at];
    Archetype to =
        adds ? storage.archetypes.with(from, type, null) : storage.archetypes.without(from, type);
    storage.mover.moveRun(
        chunk,
        Table.row(place),
        run,
        to,
        adds && type.kind == Kind.FRAGMENT ? this : Landing.IGNORE);
    return run;
  }

  private int runLength(int at, ChunkStore chunk, int row) {
    int limit = Math.min(log.size - at, chunk.size - row);
    int[] codes = log.codes;
    long[] targets = log.entities;
    long[] rows = chunk.entities;
    int code = codes[at];
    int length = 1;
    while (length < limit
        && targets[at + length] == rows[row + length]
        && codes[at + length] == code) {
      length++;
    }
    return length;
  }

  @Override
  public void landed(ChunkStore chunk, int from, int to) {
    StoredType type = storage.types.get(CommandLog.argument(landingCode));
    if (CommandLog.operation(landingCode) == CommandLog.ADD) {
      type.columnIn(chunk).reset(from, to);
    } else {
      StagedValues.Queue values = log.staged.of(type);
      type.copyRun(values.column, values.next, type.columnIn(chunk), from, to - from);
      values.next += to - from;
    }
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
