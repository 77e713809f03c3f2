package dev.phalanx.internal.composite;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;

/** How a set or map lists its elements. The ordinals are part of the snapshot format. */
public enum Order {
  AS_ADDED,
  /** By hash codes, and so differently from one run to the next. */
  ANY,
  NATURAL;

  /** Throws for an order, or a notion of equality, that only the game's code knows. */
  public static Order of(Object value) {
    if (value instanceof IdentityHashMap
        || (value instanceof SortedSet<?> set && set.comparator() != null)
        || (value instanceof SortedMap<?, ?> map && map.comparator() != null)) {
      throw new IllegalArgumentException(
          "it holds a "
              + value.getClass().getSimpleName()
              + " that compares in a way of its own. Give the builder a codec for the field");
    }
    if (value instanceof SortedSet
        || value instanceof SortedMap
        || value instanceof EnumSet
        || value instanceof EnumMap) {
      return NATURAL;
    }
    if (!(value instanceof Set || value instanceof Map)
        || value instanceof LinkedHashSet
        || value instanceof LinkedHashMap) {
      return AS_ADDED;
    }
    // The classes behind Set.of and Map.of have no public names.
    String name = value.getClass().getName();
    boolean isHashed =
        value instanceof HashSet
            || value instanceof HashMap
            || value instanceof Hashtable
            || name.startsWith("java.util.concurrent.ConcurrentHashMap")
            || name.startsWith("java.util.ImmutableCollections");
    return isHashed ? ANY : AS_ADDED;
  }
}
