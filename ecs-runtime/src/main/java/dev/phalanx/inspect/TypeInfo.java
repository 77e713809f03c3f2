package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.InspectedType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A declared data type. It builds values and takes them apart through generated code, with no
 * reflection, and any thread may use it.
 */
public sealed interface TypeInfo permits InspectedType {
  /** How a type was declared. */
  enum Kind {
    /** A {@code @Fragment}, sparse or not. */
    FRAGMENT,
    /** A {@code @Tag} that is part of the archetype. */
    TAG,
    /** A {@code @Tag(sparse = true)}. */
    SPARSE_TAG,
    /** A {@code @SharedFragment} record. */
    CONSTANT_SHARED,
    /** A {@code @SharedFragment} class. */
    MUTABLE_SHARED,
    /** A {@code @ChunkFragment}. */
    CHUNK,
    /** A {@code @Signal}. */
    SIGNAL
  }

  /** Returns the qualified name in the source, which obfuscation does not change. */
  String name();

  /** Returns the last part of that name. */
  String simpleName();

  /** Returns the annotated class. */
  Class<?> javaType();

  /** Returns how it was declared. */
  Kind kind();

  /** Returns whether it is a sparse fragment or a sparse tag, and so in no archetype. */
  boolean isSparse();

  /** Returns whether it is {@code Disabled}, or another tag that disables. */
  boolean disables();

  /** Returns whether it is render state. */
  boolean isPresentation();

  /** Returns the qualified names from {@code @Renamed}. */
  List<String> formerNames();

  /**
   * Returns the flattened fields in declaration order. A type that cannot be taken apart has one,
   * {@code value}, of its own class.
   */
  List<FieldInfo> fields();

  /**
   * Returns a new value with the given fields, and defaults in the rest.
   *
   * @param values by field name. A primitive is given as exactly its own box
   * @throws IllegalArgumentException for a tag, an unknown field or a value of the wrong class.
   *     What the type's own constructor throws is passed on
   */
  Object create(Map<String, ? extends @Nullable Object> values);

  /** Returns a value's fields by name, in declaration order, as {@link #create} takes them. */
  Map<String, @Nullable Object> valuesOf(Object value);
}
