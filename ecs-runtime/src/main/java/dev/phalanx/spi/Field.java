package dev.phalanx.spi;

import dev.phalanx.annotations.OnGone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One flattened field, and so one array of a {@link FieldColumn}.
 *
 * @param name the path from the declared type, such as {@code location.x}
 * @param type the erased class. A primitive has an array of itself; an enum a {@code short[]} of
 *     ordinals plus one, with 0 for null; anything else an array of references
 * @param typeName that class's simple name in the source
 * @param values an enum's {@code values()}. It is called late, as the enum may be initialising
 * @param isEntity whether it is an {@code @EntityId long}
 * @param isRecord whether it is a record of a processor or subsystem, which may be null. It is
 *     saved as a boolean that says whether it is there
 * @param isTransient whether it, or a record around it, is left out of snapshots
 * @param isIndexed whether it is {@code @Indexed}
 * @param onGone the element of its {@code @EntityId}
 * @param formerNames whole earlier paths, from {@code @Renamed} on it or on a record around it
 * @param formerConstants an enum's earlier constant names, each with its present name
 */
public record Field(
    String name,
    Class<?> type,
    String typeName,
    @Nullable Supplier<Enum<?>[]> values,
    boolean isEntity,
    boolean isRecord,
    boolean isTransient,
    boolean isIndexed,
    OnGone onGone,
    List<String> formerNames,
    Map<String, String> formerConstants) {

  /** Returns a field of a primitive type. */
  public static Field of(String name, Class<?> type) {
    return of(name, type, type.getName());
  }

  /** Returns a field that holds objects. */
  public static Field of(String name, Class<?> type, String typeName) {
    return new Field(
        name, type, typeName, null, false, false, false, false, OnGone.KEEP, List.of(), Map.of());
  }

  /** Returns a field of an enum type. */
  public static Field of(String name, Class<?> type, String typeName, Supplier<Enum<?>[]> values) {
    return new Field(
        name, type, typeName, values, false, false, false, false, OnGone.KEEP, List.of(), Map.of());
  }

  /** Returns a field that holds an entity. */
  public static Field entity(String name) {
    return new Field(
        name,
        long.class,
        "long",
        null,
        true,
        false,
        false,
        false,
        OnGone.KEEP,
        List.of(),
        Map.of());
  }

  /** Returns a field that stands for a record whose components follow it. */
  public static Field nestedRecord(String name) {
    return new Field(
        name,
        boolean.class,
        "boolean",
        null,
        false,
        true,
        false,
        false,
        OnGone.KEEP,
        List.of(),
        Map.of());
  }

  /** Returns this field, left out of snapshots. */
  public Field asTransient() {
    return new Field(
        name,
        type,
        typeName,
        values,
        isEntity,
        isRecord,
        true,
        isIndexed,
        onGone,
        formerNames,
        formerConstants);
  }

  /** Returns this field with {@code @Indexed}. */
  public Field indexed() {
    return new Field(
        name,
        type,
        typeName,
        values,
        isEntity,
        isRecord,
        isTransient,
        true,
        onGone,
        formerNames,
        formerConstants);
  }

  /** Returns this field with what happens when the entity that it names is destroyed. */
  public Field whenGone(OnGone action) {
    return new Field(
        name,
        type,
        typeName,
        values,
        isEntity,
        isRecord,
        isTransient,
        isIndexed,
        action,
        formerNames,
        formerConstants);
  }

  /** Returns whether the runtime keeps an index on it, as {@code onGone} needs one too. */
  public boolean hasIndex() {
    return isIndexed || onGone != OnGone.KEEP;
  }

  /** Returns this field with its earlier paths. */
  public Field formerly(String... names) {
    return new Field(
        name,
        type,
        typeName,
        values,
        isEntity,
        isRecord,
        isTransient,
        isIndexed,
        onGone,
        List.of(names),
        formerConstants);
  }

  /** Returns this field with one more renamed enum constant. */
  public Field formerConstant(String former, String present) {
    Map<String, String> constants = new HashMap<>(formerConstants);
    constants.put(former, present);
    return new Field(
        name,
        type,
        typeName,
        values,
        isEntity,
        isRecord,
        isTransient,
        isIndexed,
        onGone,
        formerNames,
        Map.copyOf(constants));
  }

  /** Returns an enum's constants in order, and none for any other type. */
  public List<Enum<?>> constants() {
    return values == null ? List.of() : List.of(values.get());
  }

  /** Returns whether the array holds references. */
  public boolean isObject() {
    return !type.isPrimitive() && !type.isEnum();
  }

  /** Returns what an enum column stores for a constant. */
  public static short code(@Nullable Enum<?> constant) {
    return constant == null ? 0 : (short) (constant.ordinal() + 1);
  }

  /**
   * Returns a nested record, or throws if it is null; the path is like {@code Transform.location}.
   */
  public static <T> T present(@Nullable T nested, String path) {
    if (nested == null) {
      throw new NullPointerException(
          path + " is null, but a record is stored field by field and cannot be. Give it a value.");
    }
    return nested;
  }
}
