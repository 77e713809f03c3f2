package dev.phalanx.internal.world;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.internal.names.SourceName;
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
  private final String schemaName;
  private final Map<Class<?>, SubsystemType> subsystemTypes = new LinkedHashMap<>();
  private final Map<Class<?>, Object> subsystems = new HashMap<>();
  private final Map<ProcessorType, Object> processors = new LinkedHashMap<>();
  private final Map<StatefulType, Object> instances = new LinkedHashMap<>();
  private final Set<Object> identities = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<Lifecycle> started = new ArrayList<>();
  private final Set<String> missing = new LinkedHashSet<>();

  Participants(SchemaPlan plan, Mode mode, Map<Class<?>, Object> given) {
    schemaName = plan.name();
    for (SubsystemType type : plan.declarations(SubsystemType.class)) {
      subsystemTypes.put(type.javaType(), type);
      Object instance = instanceOf(type, given);
      if (instance != null) {
        subsystems.put(type.javaType(), instance);
      }
    }
    for (ProcessorType type : plan.declarations(ProcessorType.class)) {
      if (type.modes().contains(mode)) {
        Object instance = instanceOf(type, given);
        if (instance == null) {
          missing.add(
              "The processor "
                  + type.name()
                  + " has no no-argument constructor. Pass an instance to processor(..).");
        } else {
          processors.put(type, instance);
        }
      }
    }
  }

  /** Returns the processors that exist in the world's mode, in schedule order. */
  Map<ProcessorType, Object> processors() {
    return processors;
  }

  /**
   * Returns all, in the order of the {@link Lifecycle} calls. One that plays two roles is there
   * once.
   */
  Map<StatefulType, Object> instances() {
    return instances;
  }

  /** Returns a subsystem for a method, or null having noted that it is missing. */
  @Nullable Object subsystemForMethod(Class<?> type) {
    Object instance = subsystems.get(type);
    if (instance == null) {
      missing.add(absence(type));
    }
    return instance;
  }

  <T> T subsystem(Class<T> type) {
    Object instance = subsystems.get(requireNonNull(type, "type is null"));
    if (instance == null) {
      throw new IllegalArgumentException(
          subsystemTypes.containsKey(type) ? absence(type) : notASubsystem(type, schemaName));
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
    for (Object instance : instances.values()) {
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

  private static String absence(Class<?> type) {
    return "The subsystem "
        + SourceName.binary(type).replace('$', '.')
        + " has no no-argument constructor. Pass an instance to subsystem("
        + SourceName.simple(type)
        + ".class, ..).";
  }

  private @Nullable Object instanceOf(StatefulType type, Map<Class<?>, Object> given) {
    Object instance = given.get(type.javaType());
    try {
      instance = instance != null ? instance : type.newInstance();
    } catch (Exception e) {
      throw new IllegalStateException("The constructor of " + type.name() + " threw " + e, e);
    }
    if (instance != null && identities.add(instance)) {
      instances.put(type, instance);
    }
    return instance;
  }
}
