package dev.phalanx.inspect;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.inspect.InspectedField;
import java.util.List;
import java.util.Map;

/** One flattened field of a type. */
public sealed interface FieldInfo permits InspectedField {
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
}
