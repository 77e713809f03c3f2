package dev.phalanx.internal.composite;

import dev.phalanx.spi.Field;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A <em>composite</em> is the value of a field that has a {@link Field#form}. Its <em>items</em>
 * are its elements, its keys and values by turns, or its components.
 */
public final class Composites {
  private Composites() {}

  /** Returns the part that describes the item at an index. */
  public static Field partAt(Field field, int index) {
    return field.parts().get(index % field.parts().size());
  }

  /** Returns the items in a new array, primitives boxed. */
  public static @Nullable Object[] split(Field field, Object value) {
    if (field.form() == Field.Form.RECORD) {
      return field.componentsOf(value);
    } else if (value instanceof Collection<?> collection) {
      return collection.toArray(new Object[0]);
    } else if (value instanceof Map<?, ?> map) {
      List<@Nullable Object> items = new ArrayList<>(2 * map.size());
      map.forEach((key, item) -> Collections.addAll(items, key, item));
      return items.toArray();
    }
    @Nullable Object[] items = new Object[Array.getLength(value)];
    Arrays.setAll(items, i -> Array.get(value, i));
    return items;
  }

  /** Returns a new value of the field's class, with as much of the order as that class allows. */
  public static Object join(Field field, @Nullable Object[] items, Order order) {
    Class<?> type = field.type();
    if (field.form() == Field.Form.RECORD) {
      @Nullable Object[] components = new Object[items.length];
      Arrays.setAll(components, i -> items[i] != null ? items[i] : zeroOf(partAt(field, i)));
      return field.construct(components);
    } else if (field.form() == Field.Form.MAP) {
      Map<@Nullable Object, @Nullable Object> map = newMap(field, order);
      for (int i = 0; i < items.length; i += 2) {
        map.put(items[i], items[i + 1]);
      }
      return map;
    } else if (type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.length);
      for (int i = 0; i < items.length; i++) {
        Array.set(array, i, items[i]);
      }
      return array;
    }
    Collection<@Nullable Object> collection =
        field.form() == Field.Form.SET ? newSet(field, order) : newList(type, items);
    Collections.addAll(collection, items);
    return collection;
  }

  /** Like {@link #join}, but throws where a set or map would keep only one of two equal keys. */
  public static Object joinAll(Field field, @Nullable Object[] items, Order order) {
    Object value = join(field, items, order);
    if ((value instanceof Set<?> set && set.size() < items.length)
        || (value instanceof Map<?, ?> map && 2 * map.size() < items.length)) {
      throw new IllegalArgumentException(
          "two of its " + (value instanceof Set ? "elements" : "keys") + " are equal");
    }
    return value;
  }

  private static @Nullable Object zeroOf(Field field) {
    return Array.get(Array.newInstance(field.type(), 1), 0);
  }

  @SuppressWarnings(
      "JdkObsolete") // It is what the field asks for, or the only deque that holds null.
  private static Collection<@Nullable Object> newList(Class<?> type, @Nullable Object[] items) {
    if (type.isAssignableFrom(ArrayList.class)) {
      return new ArrayList<>(items.length);
    }
    return type == LinkedList.class || (type == Deque.class && Arrays.asList(items).contains(null))
        ? new LinkedList<>()
        : new ArrayDeque<>();
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The compiler has seen that the element is an enum.
  private static Collection<@Nullable Object> newSet(Field field, Order order) {
    Class<?> type = field.type();
    if (type == EnumSet.class) {
      return EnumSet.noneOf((Class) partAt(field, 0).type());
    } else if (SortedSet.class.isAssignableFrom(type)
        || (order == Order.NATURAL && type == Set.class)) {
      return new TreeSet<>();
    }
    return order == Order.ANY && type != LinkedHashSet.class
        ? new HashSet<>()
        : new LinkedHashSet<>();
  }

  @SuppressWarnings({"unchecked", "rawtypes"})
  private static Map<@Nullable Object, @Nullable Object> newMap(Field field, Order order) {
    Class<?> type = field.type();
    if (type == EnumMap.class) {
      return new EnumMap(partAt(field, 0).type());
    } else if (SortedMap.class.isAssignableFrom(type)
        || (order == Order.NATURAL && type == Map.class)) {
      return new TreeMap<>();
    }
    return order == Order.ANY && type != LinkedHashMap.class
        ? new HashMap<>()
        : new LinkedHashMap<>();
  }
}
