package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.pace.Paces;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import dev.phalanx.spi.StatefulType;
import dev.phalanx.spi.SubsystemType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The processor and subsystem objects of one world. */
final class Participants {
  private static final String NO_CONSTRUCTOR = "has no no-argument constructor";

  private final String schemaName;
  private final boolean isPartial;
  private final Map<Class<?>, SubsystemType> subsystemTypes = new LinkedHashMap<>();
  private final Map<Class<?>, Object> subsystems = new HashMap<>();
  private final Map<ProcessorType, Object> processors = new LinkedHashMap<>();
  private final Map<Class<?>, Object> given;
  private final List<Lifecycle> started = new ArrayList<>();
  private final Set<String> missing = new LinkedHashSet<>();

  Participants(WorldBuilder choices, Paces paces) {
    SchemaPlan plan = choices.plan;
    List<Class<?>> only = choices.only;
    schemaName = plan.name();
    given = Map.copyOf(choices.instances);
    isPartial = only != null;
    for (SubsystemType type : plan.declarations(SubsystemType.class)) {
      subsystemTypes.put(type.javaType(), type);
      if (!isPartial || given.containsKey(type.javaType())) {
        subsystems.computeIfAbsent(type.javaType(), absent -> instanceOf(type));
      }
    }
    for (ProcessorType type : plan.declarations(ProcessorType.class)) {
      if (type.modes().contains(choices.mode)
          && (only == null || only.stream().anyMatch(paces.of(type.javaType())::isInside))
          && processors.computeIfAbsent(type, this::instanceOf) == null) {
        missing.add(
            "The processor "
                + type.name()
                + " has no no-argument constructor. Pass an instance to processor(..).");
      }
    }
  }

  /** Returns the processors that the world has, in schedule order. */
  Map<ProcessorType, Object> processors() {
    return processors;
  }

  /**
   * Returns all, once the methods are bound, in the order of the {@link Lifecycle} calls. One that
   * plays two roles is there once.
   */
  Map<StatefulType, Object> instances() {
    Map<StatefulType, Object> instances = new LinkedHashMap<>();
    subsystemTypes.forEach(
        (javaType, type) -> instances.compute(type, (key, none) -> subsystems.get(javaType)));
    instances.putAll(processors);
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    instances.values().removeIf(instance -> !seen.add(instance));
    return instances;
  }

  /** Returns a subsystem for a method, or null having noted that it is missing. */
  @Nullable Object subsystemForMethod(Class<?> type) {
    Object instance =
        subsystems.computeIfAbsent(
            type, absent -> instanceOf(requireNonNull(subsystemTypes.get(type))));
    if (instance == null) {
      missing.add(absence(type, NO_CONSTRUCTOR));
    }
    return instance;
  }

  <T> T subsystem(Class<T> type) {
    Object instance = subsystems.get(requireNonNull(type, "type is null"));
    if (instance == null) {
      throw new IllegalArgumentException(
          !subsystemTypes.containsKey(type)
              ? notASubsystem(type, schemaName)
              : absence(
                  type,
                  isPartial
                      ? "is taken by none of the processors that only(..) left"
                      : NO_CONSTRUCTOR));
    }
    return type.cast(instance);
  }

  /** Throws if a processor, or a subsystem that one takes, could not be had. */
  void checkComplete() {
    if (!missing.isEmpty()) {
      throw new IllegalStateException(
          "A world of " + schemaName + " cannot be built:\n  " + String.join("\n  ", missing));
    }
  }

  void start(World world) {
    for (Object instance : instances().values()) {
      if (instance instanceof Lifecycle lifecycle) {
        lifecycle.start(world);
        started.add(lifecycle);
      }
    }
  }

  /** Closes all that were started, and then throws the first failure if there was one. */
  void close() {
    while (!started.isEmpty()) {
      try {
        started.remove(started.size() - 1).close();
      } catch (RuntimeException | Error first) {
        closeAfter(first, this::close);
        throw first;
      }
    }
  }

  /** Closes something without letting it hide the failure that is on its way out. */
  static void closeAfter(Throwable failure, Runnable closing) {
    try {
      closing.run();
    } catch (RuntimeException | Error later) {
      if (later != failure) {
        failure.addSuppressed(later);
      }
    }
  }

  static String notASubsystem(Class<?> type, String schemaName) {
    return SourceName.binary(type)
        + " is not a subsystem of the schema "
        + schemaName
        + ". Annotate it @Subsystem and keep it in or below the schema's package.";
  }

  private static String absence(Class<?> type, String reason) {
    return "The subsystem "
        + SourceName.binary(type).replace('$', '.')
        + " "
        + reason
        + ". Pass an instance to subsystem("
        + SourceName.simple(type)
        + ".class, ..).";
  }

  private @Nullable Object instanceOf(StatefulType type) {
    Object instance = given.get(type.javaType());
    try {
      return instance != null ? instance : type.newInstance();
    } catch (Exception e) {
      throw new IllegalStateException("The constructor of " + type.name() + " threw " + e, e);
    }
  }
}
