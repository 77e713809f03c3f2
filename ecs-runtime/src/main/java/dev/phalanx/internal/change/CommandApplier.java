package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.EntityInitializer;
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
  /** Applies the command at an index of the log, and returns how many entries that used up. */
  private interface Operation {
    int apply(int at, int argument);
  }

  /** The same for a command on a living entity. */
  private interface EntityOperation {
    int apply(int at, int place, int argument);
  }

  // Not a switch, whose cases the JIT would compile as one huge method, and again for each new one.
  private final Operation[] operations = new Operation[CommandLog.OPERATIONS];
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
    operations[CommandLog.SPAWN] = this::spawn;
    operations[CommandLog.ADD_ALL] = (at, unused) -> addAll(at);
    operations[CommandLog.REMOVE_ALL] = this::removeAll;
    operations[CommandLog.DESTROY_ALL] = (at, unused) -> destroyAll(at);
    operations[CommandLog.ADD_STAGED] =
        (at, type) -> applyStaged(at, storage.types.get(type), true);
    operations[CommandLog.SET_STAGED] =
        (at, type) -> applyStaged(at, storage.types.get(type), false);
    onLiving(CommandLog.ADD, this::add);
    onLiving(CommandLog.REMOVE, this::remove);
    onLiving(CommandLog.SET, this::set);
    onLiving(CommandLog.SET_PARENT, (at, place, detaches) -> setParent(at, detaches));
    onLiving(
        CommandLog.DESTROY,
        (at, place, unused) ->
            changes.destroyer.destroyRange(place, log.entities, at, endOfAlike(at)));
    onLiving(
        CommandLog.RESET,
        (at, place, type) -> finish(at, changes.editor.reset(place, storage.types.get(type))));
    onLiving(
        CommandLog.ADD_COMPOUND,
        (at, place, unused) ->
            finish(at, changes.editor.addCompound(log.entities[at], log.values[at])));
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
      return operation == CommandLog.SPAWN_AND_INITIALIZE
          ? spawnAndInitialize(at, world)
          : operations[operation].apply(at, argument);
    } finally {
      storage.guard.closeLoop();
    }
  }

  private void onLiving(int code, EntityOperation operation) {
    operations[code] =
        (at, argument) -> {
          int place = storage.entities.place(log.entities[at]);
          return place == Table.NOWHERE ? finish(at, false) : operation.apply(at, place, argument);
        };
  }

  /** Ends a single command, which is dropped unless it was done. */
  private int finish(int at, boolean isDone) {
    dropped += isDone ? 0 : 1;
    return log.nextCommand(at) - at;
  }

  private int add(int at, int place, int typeId) {
    StoredType type = storage.types.get(typeId);
    // Shared values differ, and initialisers that throw must cost only their own command.
    int count = type.isShared() || type.hasInitialisers() ? 1 : rangeLength(at, place, type, true);
    changes.transition.add(place, count, type, log.values[at]);
    return count;
  }

  private int remove(int at, int place, int typeId) {
    StoredType type = storage.types.get(typeId);
    int count = rangeLength(at, place, type, false);
    changes.transition.remove(place, count, type);
    return count;
  }

  private int set(int at, int place, int typeId) {
    StoredType type = storage.types.get(typeId);
    boolean has = storage.chunks.at(place).has(Table.row(place), type);
    if (has) {
      changes.transition.add(place, 1, type, log.values[at]);
    }
    return finish(at, has);
  }

  private int setParent(int at, int detaches) {
    OnParentGone onGone = detaches == 0 ? OnParentGone.DESTROY : OnParentGone.DETACH;
    return finish(at, changes.editor.setParent(log.entities[at], log.entities[at + 1], onGone));
  }

  private int applyStaged(int at, StoredType type, boolean adds) {
    int place = storage.entities.place(log.entities[at]);
    StagedValues.Queue values = log.staged.of(type);
    // Taken first, since a command that throws has used up its value too.
    int row = values.next++;
    if (place == Table.NOWHERE
        || (!adds && !storage.chunks.at(place).has(Table.row(place), type))) {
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
            && changes.spawner.spawnDeferred(reserved, log.values, at + 1, at + 1 + parts, null);
    dropped += done ? 0 : 1;
    return 1 + parts;
  }

  private int spawnAndInitialize(int at, World world) {
    long reserved = log.entities[at];
    EntityInitializer initializer = (EntityInitializer) log.values[at];
    return finish(
        at,
        (reserved == Entities.NONE || changes.canBuild(reserved))
            && changes.spawner.spawnDeferred(
                reserved,
                log.values,
                at + 1,
                at + 2,
                entity -> initialize(entity, initializer, world)));
  }

  private void initialize(long entity, EntityInitializer initializer, World world) {
    // No row is held by its place now, so it may make any change.
    storage.guard.closeLoop();
    try {
      initializer.initialize(entity, world);
    } catch (Throwable e) {
      throw Callbacks.failure(initializer, "initialiser of a spawn", e);
    } finally {
      storage.guard.openLoop();
    }
  }

  private int addAll(int at) {
    dropped += changes.bulk.addAll((Filter) log.values[at], log.values[at + 1]);
    return 2;
  }

  private int removeAll(int at, int typeId) {
    changes.bulk.removeAll((Filter) log.values[at], storage.types.get(typeId));
    return 1;
  }

  private int destroyAll(int at) {
    changes.bulk.destroyAll((Filter) log.values[at]);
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
