package dev.phalanx.inspect;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.inspect.InspectedField;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One flattened field of a type, or a part of what such a field holds. */
public sealed interface FieldInfo permits InspectedField {
  /** What a field holds. */
  enum Form {
    /** One value, or an object that only a codec can look into. */
    SINGLE,
    /** An array, list or deque. */
    LIST,
    /** A set. */
    SET,
    /** A map. */
    MAP,
    /** A record inside one of those. */
    RECORD
  }

  /** Returns the path from the declared type, such as {@code location.x}. */
  String name();

  /** Returns the erased class. */
  Class<?> javaType();

  /** Returns that class's simple name in the source, which obfuscation does not change. */
  String typeName();

  /** Returns an enum's constants in order, and none for any other type. */
  List<Enum<?>> constants();

  /** Returns whether it is an {@code @EntityId long}. */
  boolean isEntity();

  /** Returns the {@code onGone} of its {@code @EntityId}, and {@code KEEP} for any other field. */
  OnGone onGone();

  /** Returns whether it is {@code @Indexed}. */
  boolean isIndexed();

  /** Returns whether it is a primitive number, and not a {@code char} or an entity. */
  boolean isNumber();

  /** Returns whether snapshots leave it out. */
  boolean isTransient();

  /** Returns its earlier paths, from {@code @Renamed}. */
  List<String> formerNames();

  /** Returns an enum's earlier constant names, each with its present name. */
  Map<String, String> formerConstants();

  /** Returns how its {@link #parts} are arranged. */
  Form form();

  /** Returns the element, the key and the value, or the components; and none for a single value. */
  List<FieldInfo> parts();

  /**
   * Returns what is in a value of this field: its elements, its keys and values by turns, or its
   * components. The item at an index is described by the part at that index modulo their number.
   */
  List<@Nullable Object> split(Object value);

  /**
   * Returns a new value from what {@link #split} would give. A record's null component is zero.
   *
   * @throws IllegalArgumentException for two equal elements of a set, or keys of a map. What a
   *     record's constructor throws is passed on
   */
  Object join(List<? extends @Nullable Object> items);
}
