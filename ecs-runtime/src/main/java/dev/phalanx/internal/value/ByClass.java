package dev.phalanx.internal.value;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@code ClassValue}, which Android 8 lacks. A value may refer to its class, so it is
 * held weakly, or no class loader could ever be collected.
 */
final class ByClass<V> {
  private final Map<Class<?>, WeakReference<V>> values = new WeakHashMap<>();

  synchronized @Nullable V get(Class<?> type) {
    WeakReference<V> value = values.get(type);
    return value == null ? null : value.get();
  }

  V get(Class<?> type, Function<Class<?>, V> compute) {
    V value = get(type);
    if (value == null) {
      value = compute.apply(type);
      put(type, value);
    }
    return value;
  }

  synchronized void put(Class<?> type, V value) {
    values.put(type, new WeakReference<>(value));
  }
}
