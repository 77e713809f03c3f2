package dev.phalanx.internal.change;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.EntityInitializer;
import dev.phalanx.EntityQuery;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.pace.Paces;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.NamedQuery;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks commands and writes them to a log. */
public final class CommandRecorder implements Commands {
  private final Types types;
  private final Paces paces;
  private final CommandLog log;
  private final @Nullable Guard guard;
  private @Nullable StoredType lastType;

  /** The guard is null for a processor's commands. */
  public CommandRecorder(Types types, Paces paces, CommandLog log, @Nullable Guard guard) {
    this.paces = paces;
    this.types = types;
    this.log = log;
    this.guard = guard;
  }

  @Override
  public void spawn(Object part) {
    recordSpawn(Entities.NONE, part);
  }

  @Override
  public void spawn(Object... parts) {
    recordSpawn(Entities.NONE, parts);
  }

  @Override
  public void spawn(Template template, EntityInitializer initializer) {
    recordSpawn(Entities.NONE, template, initializer);
  }

  @Override
  public void build(long reserved, Template template, EntityInitializer initializer) {
    recordSpawn(checkReserved(reserved), template, initializer);
  }

  @Override
  public void build(long reserved, Object part) {
    recordSpawn(checkReserved(reserved), part);
  }

  @Override
  public void build(long reserved, Object... parts) {
    recordSpawn(checkReserved(reserved), parts);
  }

  @Override
  public void add(long entity, Object part) {
    if (Editor.isCompound(part)) {
      log().append(CommandLog.ADD_COMPOUND, 0, entity, PartCheck.keep(types, part));
      return;
    }
    StoredType type =
        PartCheck.checked(
            typeOf(
                part instanceof Class<?> named
                    ? named
                    : requireNonNull(part, Misuse.NULL_PART).getClass()),
            part);
    if (part instanceof Class) {
      log().append(CommandLog.ADD, type.id, entity);
    } else if (type.kind == Kind.FRAGMENT) {
      log().appendStaged(CommandLog.ADD_STAGED, type, entity, part);
    } else {
      log().append(CommandLog.ADD, type.id, entity, part);
    }
  }

  @Override
  public void set(long entity, Object value) {
    StoredType type = types.ofValue(value);
    if (type.kind == Kind.FRAGMENT) {
      log().appendStaged(CommandLog.SET_STAGED, type, entity, value);
    } else {
      log().append(CommandLog.SET, type.id, entity, value);
    }
  }

  @Override
  public void reset(long entity, Class<?> type) {
    log().append(CommandLog.RESET, PartCheck.checked(typeOf(type), type).id, entity);
  }

  @Override
  public void remove(long entity, Class<?> type) {
    log().append(CommandLog.REMOVE, typeOf(type).id, entity);
  }

  @Override
  public void destroy(long entity) {
    log().append(CommandLog.DESTROY, 0, entity);
  }

  @Override
  public void setParent(long child, long parent) {
    setParent(child, parent, OnParentGone.DESTROY);
  }

  @Override
  public void setParent(long child, long parent, OnParentGone onParentGone) {
    requireNonNull(onParentGone, "onParentGone is null");
    log().makeRoomFor(2);
    log.append(CommandLog.SET_PARENT, onParentGone == OnParentGone.DETACH ? 1 : 0, child);
    log.append(CommandLog.OPERAND, 0, parent);
  }

  @Override
  public void addAll(EntityQuery query, Object part) {
    Object kept = PartCheck.keepForMany(types, part);
    log().makeRoomFor(2);
    log.append(CommandLog.ADD_ALL, 0, Entities.NONE, NamedQuery.filterOf(query));
    log.append(CommandLog.OPERAND, 0, Entities.NONE, kept);
  }

  @Override
  public void removeAll(EntityQuery query, Class<?> type) {
    log()
        .append(
            CommandLog.REMOVE_ALL, types.of(type).id, Entities.NONE, NamedQuery.filterOf(query));
  }

  @Override
  public void destroyAll(EntityQuery query) {
    log().append(CommandLog.DESTROY_ALL, 0, Entities.NONE, NamedQuery.filterOf(query));
  }

  @Override
  public void setEnabled(Class<?> processorOrGroup, boolean on) {
    Pace pace = paces.of(processorOrGroup);
    defer(world -> paces.set(pace, on));
  }

  @Override
  public void defer(Consumer<World> action) {
    log()
        .append(
            CommandLog.DEFER,
            0,
            Entities.NONE,
            new Deferred(requireNonNull(action, "action is null")));
  }

  private void recordSpawn(long reserved, Object part) {
    Object kept = PartCheck.keep(types, part);
    log().makeRoomFor(2);
    log.append(CommandLog.SPAWN, 1, reserved);
    log.append(CommandLog.OPERAND, 0, Entities.NONE, kept);
  }

  private void recordSpawn(long reserved, Template template, EntityInitializer initializer) {
    PartCheck.check(types, template);
    requireNonNull(initializer, "initializer is null");
    log().makeRoomFor(2);
    log.append(CommandLog.SPAWN_AND_INITIALIZE, 0, reserved, initializer);
    log.append(CommandLog.OPERAND, 0, Entities.NONE, template);
  }

  private void recordSpawn(long reserved, Object[] parts) {
    requireNonNull(parts, Misuse.NULL_PART);
    int header = log().size;
    log.append(CommandLog.SPAWN, parts.length, reserved);
    try {
      for (Object part : parts) {
        log.append(CommandLog.OPERAND, 0, Entities.NONE, PartCheck.keep(types, part));
      }
    } catch (Throwable e) {
      log.truncate(header);
      throw e;
    }
  }

  // A method mostly records commands for one type, and finding it is a fifth of their cost.
  private StoredType typeOf(Class<?> javaType) {
    StoredType type = lastType;
    if (type == null || type.javaType != javaType) {
      type = types.of(javaType);
      lastType = type;
    }
    return type;
  }

  private CommandLog log() {
    if (guard != null) {
      guard.checkWrite("world.commands()", true);
    }
    return log;
  }

  private static long checkReserved(long reserved) {
    if (reserved == Entities.NONE) {
      throw new IllegalArgumentException(
          "build was given Entities.NONE. Pass a handle from Reservations.reserve(), or use spawn.");
    }
    return reserved;
  }

  record Deferred(Consumer<World> action) {}
}
