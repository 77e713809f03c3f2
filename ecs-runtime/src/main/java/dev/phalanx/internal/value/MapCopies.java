package dev.phalanx.internal.value;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/** Copies the JDK's maps, as {@link CollectionCopies} does its collections. */
@SuppressWarnings({"JdkObsolete", "unchecked"}) // A copy holds what its original did.
final class MapCopies {
  private final Map<?, ?> original;
  private final Object[] keys;
  private final Object[] values;

  private MapCopies(Map<?, ?> original) {
    this.original = original;
    keys = original.keySet().toArray(new Object[0]);
    values = original.values().toArray(new Object[0]);
  }

  static Map<?, ?> of(Map<?, ?> original, DeepCopy deep) {
    return new MapCopies(original).copy(deep);
  }

  private Map<?, ?> copy(DeepCopy deep) {
    // In these a copy of a key would be another key, or one that nothing keeps alive.
    boolean keepsKeys = original instanceof IdentityHashMap || original instanceof WeakHashMap;
    boolean changed = !keepsKeys && deep.copyInPlace(keys);
    changed |= deep.copyInPlace(values);
    if (Immutables.isFixed(original)) {
      return changed ? Collections.unmodifiableMap(fill(new LinkedHashMap<>())) : original;
    }
    return switch (original.getClass().getName()) {
      case "java.util.HashMap" -> fill(new HashMap<>());
      // Only a clone can tell whether it is in order of access, or an empty one's class of key.
      case "java.util.LinkedHashMap" -> refill(((LinkedHashMap<?, ?>) original).clone());
      case "java.util.EnumMap" -> refill(((EnumMap<?, ?>) original).clone());
      case "java.util.IdentityHashMap" -> refill(((IdentityHashMap<?, ?>) original).clone());
      case "java.util.TreeMap" -> sorted();
      case "java.util.Hashtable" -> fill(new Hashtable<>());
      case "java.util.WeakHashMap" -> fill(new WeakHashMap<>());
      case "java.util.concurrent.ConcurrentHashMap" -> fill(new ConcurrentHashMap<>());
      case "java.util.concurrent.ConcurrentSkipListMap" ->
          fill(new ConcurrentSkipListMap<>(((SortedMap<Object, ?>) original).comparator()));
      case "java.util.Collections$UnmodifiableMap" ->
          Collections.unmodifiableMap(fill(new LinkedHashMap<>()));
      case "java.util.Collections$UnmodifiableSortedMap",
          "java.util.Collections$UnmodifiableNavigableMap" ->
          Collections.unmodifiableNavigableMap(sorted());
      default -> throw CollectionCopies.unknown(original, "LinkedHashMap or TreeMap");
    };
  }

  private NavigableMap<Object, Object> sorted() {
    return fill(new TreeMap<>(((SortedMap<Object, ?>) original).comparator()));
  }

  private Map<Object, Object> refill(Object clone) {
    Map<Object, Object> map = (Map<Object, Object>) clone;
    map.clear();
    return fill(map);
  }

  private <M extends Map<Object, Object>> M fill(M empty) {
    for (int i = 0; i < keys.length; i++) {
      empty.put(keys[i], values[i]);
    }
    return empty;
  }
}
