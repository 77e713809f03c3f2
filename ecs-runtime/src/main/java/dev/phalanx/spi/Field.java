package dev.phalanx.spi;

import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.OnGone;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One flattened field, and so one array of a {@link FieldColumn}; or a part of what such a field
 * holds. Each method that adds something returns a new field.
 */
public final class Field implements Cloneable {
  /** What a field holds, where that is not a single value. */
  public enum Form {
    /** An array, a list or a deque. */
    LIST,
    SET,
    MAP,
    /** A record inside one of the others. */
    RECORD
  }

  private final String name;
  private final Class<?> type;
  private final String typeName;
  private @Nullable Supplier<Enum<?>[]> values;
  private boolean isEntity;
  private boolean isRecord;
  private boolean isTransient;
  private boolean isIndexed;
  private OnGone onGone = OnGone.KEEP;
  private List<String> formerNames = List.of();
  private Map<String, String> formerConstants = Map.of();
  private @Nullable Form form;
  private List<Field> parts = List.of();
  private @Nullable Function<Object, @Nullable Object[]> split;
  private @Nullable Function<@Nullable Object[], Object> join;

  private Field(String name, Class<?> type, String typeName) {
    this.name = name;
    this.type = type;
    this.typeName = typeName;
  }

  /** Returns a field of a primitive type. */
  public static Field of(String name, Class<?> type) {
    return of(name, type, type.getName());
  }

  /** Returns a field that holds objects. */
  public static Field of(String name, Class<?> type, String typeName) {
    return new Field(name, type, typeName);
  }

  /** Returns a field of an enum type. Its values are asked for late, as it may be initialising. */
  public static Field of(String name, Class<?> type, String typeName, Supplier<Enum<?>[]> values) {
    Field field = of(name, type, typeName);
    field.values = values;
    return field;
  }

  /** Returns a field that holds an entity. */
  public static Field entity(String name) {
    Field field = of(name, long.class);
    field.isEntity = true;
    return field;
  }

  /** Returns a field that stands for a record whose components follow it. */
  public static Field nestedRecord(String name) {
    Field field = of(name, boolean.class);
    field.isRecord = true;
    return field;
  }

  /** Returns this field, left out of snapshots. */
  public Field asTransient() {
    Field field = copy();
    field.isTransient = true;
    return field;
  }

  /** Returns this field with {@code @Indexed}. */
  public Field indexed() {
    Field field = copy();
    field.isIndexed = true;
    return field;
  }

  /** Returns this field with what happens when an entity that it names is destroyed. */
  public Field whenGone(OnGone action) {
    Field field = copy();
    field.onGone = action;
    return field;
  }

  /** Returns this field with its earlier paths. */
  public Field formerly(String... names) {
    Field field = copy();
    field.formerNames = List.of(names);
    return field;
  }

  /** Returns this field with one more renamed enum constant. */
  public Field formerConstant(String former, String present) {
    Map<String, String> constants = new HashMap<>(formerConstants);
    constants.put(former, present);
    Field field = copy();
    field.formerConstants = Map.copyOf(constants);
    return field;
  }

  /** Returns this field as an array, list or deque of storable values. */
  public Field listOf(Field element) {
    return holding(Form.LIST, element);
  }

  /** Returns this field as a set of storable values. */
  public Field setOf(Field element) {
    return holding(Form.SET, element);
  }

  /** Returns this field as a map of storable values. */
  public Field mapOf(Field key, Field value) {
    return holding(Form.MAP, key, value);
  }

  /** Returns this part of a collection as a record, with the code that takes one apart and back. */
  @SuppressWarnings("unchecked") // It is only given values of this field.
  public <R> Field recordOf(
      Function<R, @Nullable Object[]> split,
      Function<@Nullable Object[], Object> join,
      Field... components) {
    Field field = holding(Form.RECORD, components);
    field.split = (Function<Object, @Nullable Object[]>) split;
    field.join = join;
    return field;
  }

  /** Returns the path from the declared type, such as {@code location.x}. */
  public String name() {
    return name;
  }

  /**
   * Returns the erased class. A primitive has an array of itself; an enum a {@code short[]} of
   * {@link #code}s; anything else an array of references.
   */
  public Class<?> type() {
    return type;
  }

  /** Returns that class's simple name in the source. */
  public String typeName() {
    return typeName;
  }

  /** Returns whether it is an {@code @EntityId long}. */
  public boolean isEntity() {
    return isEntity;
  }

  /**
   * Returns whether it is a record of a processor or subsystem, which may be null. It is saved as a
   * boolean that says whether it is there.
   */
  public boolean isRecord() {
    return isRecord;
  }

  /** Returns whether it, or a record around it, is left out of snapshots. */
  public boolean isTransient() {
    return isTransient;
  }

  /** Returns whether it is {@code @Indexed}. */
  public boolean isIndexed() {
    return isIndexed;
  }

  /** Returns the element of its {@code @EntityId}. */
  public OnGone onGone() {
    return onGone;
  }

  /** Returns whether the runtime hears of writes to it, as it must for an {@code onGone} too. */
  public boolean hasIndex() {
    return isIndexed || onGone != OnGone.KEEP;
  }

  /** Returns whole earlier paths, from {@code @Renamed} on it or on a record around it. */
  public List<String> formerNames() {
    return formerNames;
  }

  /** Returns an enum's earlier constant names, each with its present name. */
  public Map<String, String> formerConstants() {
    return formerConstants;
  }

  /** Returns an enum's constants in order, and none for any other type. */
  public List<Enum<?>> constants() {
    return values == null ? List.of() : List.of(values.get());
  }

  /** Returns whether the array holds references. */
  public boolean isObject() {
    return !type.isPrimitive() && !type.isEnum();
  }

  /** Returns null for a single value, and for an object that only a codec can look into. */
  public @Nullable Form form() {
    return form;
  }

  /** Returns the element, the key and the value, or the components. */
  public List<Field> parts() {
    return parts;
  }

  /** Returns a record's components. */
  public @Nullable Object[] componentsOf(Object value) {
    return requireNonNull(split).apply(value);
  }

  /** Calls a record's constructor. */
  public Object construct(@Nullable Object[] components) {
    return requireNonNull(join).apply(components);
  }

  /** Returns what an enum column stores for a constant: its ordinal plus one, or 0 for null. */
  public static short code(@Nullable Enum<?> constant) {
    return constant == null ? 0 : (short) (constant.ordinal() + 1);
  }

  /**
   * Returns a nested record or inline object, or throws if it is null; the path is like {@code
   * Transform.location}.
   */
  public static <T> T present(@Nullable T nested, String path) {
    if (nested == null) {
      throw new NullPointerException(
          path + " is null, but it is stored field by field and cannot be. Give it a value.");
    }
    return nested;
  }

  private Field holding(Form shape, Field... contents) {
    Field field = copy();
    field.form = shape;
    field.parts = List.of(contents);
    return field;
  }

  private Field copy() {
    try {
      return (Field) clone();
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
