package dev.phalanx.internal.value;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Finds a fragment's layout from its class alone, also before any schema is loaded. */
public final class Layouts {
  private static final ClassValue<AtomicReference<@Nullable Layout>> REGISTERED =
      new ClassValue<>() {
        @Override
        protected AtomicReference<@Nullable Layout> computeValue(Class<?> type) {
          return new AtomicReference<>();
        }
      };

  private static final ClassValue<Optional<Layout>> FOUND =
      new ClassValue<>() {
        @Override
        protected Optional<Layout> computeValue(Class<?> type) {
          try {
            // Initialising a class needs no access to it, so its module may stay closed.
            Class.forName(flatName(type) + "_Descriptor", true, type.getClassLoader());
          } catch (ClassNotFoundException undeclared) {
            // A world says so when it is given the value.
          }
          return Optional.ofNullable(REGISTERED.get(type).get());
        }
      };

  private Layouts() {}

  /** A fragment's descriptor calls this as it is initialised. */
  public static void register(Layout layout) {
    REGISTERED.get(layout.javaType()).set(layout);
  }

  /** Returns null for a class that is no fragment. */
  static @Nullable Layout of(Class<?> type) {
    return FOUND.get(type).orElse(null);
  }

  private static String flatName(Class<?> type) {
    Class<?> outer = type.getDeclaringClass();
    return outer == null ? type.getName() : flatName(outer) + "_" + type.getSimpleName();
  }
}
