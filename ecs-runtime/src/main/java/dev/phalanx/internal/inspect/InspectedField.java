package dev.phalanx.internal.inspect;

import static dev.phalanx.internal.collect.Lists.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.internal.composite.Composites;
import dev.phalanx.internal.composite.Order;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A field, and its values boxed. */
public final class InspectedField implements FieldInfo {
  /** The index of a part, which has no column. */
  static final int PART = -1;

  public final StoredType owner;
  final int index;

  private final Field field;
  private final Class<?> box;
  private final List<Enum<?>> constants;
  private final List<FieldInfo> parts;

  InspectedField(StoredType owner, Field field, int index) {
    this.owner = owner;
    this.field = field;
    this.index = index;
    box = MethodType.methodType(field.type()).wrap().returnType();
    constants = field.constants();
    parts =
        field.parts().stream()
            .<FieldInfo>map(part -> new InspectedField(owner, part, PART))
            .collect(toImmutableList());
  }

  /** Throws unless it is a whole field of one of a world's types. */
  public void checkIsColumnOf(Storage storage) {
    RawReads.checkOwn(storage, owner);
    if (index == PART) {
      throw new IllegalArgumentException(
          "\""
              + this
              + "\" is a part of a field of "
              + owner
              + ". Give one of that type's fields().");
    }
  }

  @Nullable Object read(FieldColumn column, int row) {
    Object stored = boxed(column.array(index), row);
    if (!field.type().isEnum()) {
      return stored;
    }
    short code = (Short) requireNonNull(stored);
    return code == 0 ? null : constants.get(code - 1);
  }

  boolean accepts(@Nullable Object value) {
    return value == null ? !field.type().isPrimitive() : box.isInstance(value);
  }

  void write(FieldColumn column, int row, @Nullable Object value) {
    Array.set(
        column.array(index),
        row,
        field.type().isEnum() ? (Object) Field.code((Enum<?>) value) : value);
  }

  @Override
  public String name() {
    return field.name();
  }

  @Override
  public Class<?> javaType() {
    return field.type();
  }

  @Override
  public String typeName() {
    return field.typeName();
  }

  @Override
  public List<Enum<?>> constants() {
    return constants;
  }

  @Override
  public boolean isEntity() {
    return field.isEntity();
  }

  @Override
  public OnGone onGone() {
    return field.onGone();
  }

  @Override
  public boolean isIndexed() {
    return field.isIndexed();
  }

  @Override
  public boolean isNumber() {
    return field.type().isPrimitive() && Number.class.isAssignableFrom(box) && !isEntity();
  }

  @Override
  public boolean isTransient() {
    return field.isTransient();
  }

  @Override
  public List<String> formerNames() {
    return field.formerNames();
  }

  @Override
  public Map<String, String> formerConstants() {
    return field.formerConstants();
  }

  @Override
  public Form form() {
    Field.Form form = field.form();
    return form == null
        ? Form.SINGLE
        : switch (form) {
          case LIST -> Form.LIST;
          case SET -> Form.SET;
          case MAP -> Form.MAP;
          case RECORD -> Form.RECORD;
        };
  }

  @Override
  public List<FieldInfo> parts() {
    return parts;
  }

  @Override
  public List<@Nullable Object> split(Object value) {
    return Arrays.asList(Composites.split(composite(), value));
  }

  @Override
  public Object join(List<? extends @Nullable Object> items) {
    return Composites.joinAll(composite(), items.toArray(), Order.AS_ADDED);
  }

  /** {@code Array.get} is a native call, too slow for a search through the commonest columns. */
  private static @Nullable Object boxed(Object array, int row) {
    if (array instanceof long[] longs) {
      return longs[row];
    } else if (array instanceof float[] floats) {
      return floats[row];
    } else if (array instanceof int[] ints) {
      return ints[row];
    }
    return array instanceof Object[] objects ? objects[row] : Array.get(array, row);
  }

  private Field composite() {
    if (field.form() == null) {
      throw new IllegalStateException(this + " holds a single value. Check its form() first.");
    }
    return field;
  }

  @Override
  public String toString() {
    return name();
  }
}
