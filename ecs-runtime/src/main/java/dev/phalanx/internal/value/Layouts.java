package dev.phalanx.internal.value;

import org.jspecify.annotations.Nullable;

/** Finds a fragment's layout from its class alone. */
public final class Layouts {
  private record Registration(@Nullable Layout layout) {}

  private static final ByClass<Registration> REGISTERED = new ByClass<>();

  private Layouts() {}

  /**
   * Each data type's descriptor calls this as it is initialised, and must keep the result.
   *
   * @param layout null unless it is a fragment
   */
  public static Object register(Class<?> type, @Nullable Layout layout) {
    Registration registration = new Registration(layout);
    REGISTERED.put(type, registration);
    return registration;
  }

  /** Returns null for a class that is no fragment, or is not {@linkplain #isKnown known}. */
  static @Nullable Layout of(Class<?> type) {
    Registration registration = REGISTERED.get(type);
    return registration == null ? null : registration.layout();
  }

  /** Whether a class is a data type whose descriptor has been initialised. */
  static boolean isKnown(Class<?> type) {
    return REGISTERED.get(type) != null;
  }

  /** Makes a data type known before any schema is loaded, unless a shrinker has renamed it. */
  static void introduce(Class<?> type) {
    if (!isKnown(type)) {
      try {
        // Initialising a class needs no access to it, so its module may stay closed.
        Class.forName(flatName(type) + "_Descriptor", true, type.getClassLoader());
      } catch (ClassNotFoundException undeclaredOrRenamed) {
        // EarlyValue holds such a value until a schema says which.
      }
    }
  }

  private static String flatName(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
  }
}
