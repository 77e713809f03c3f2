package dev.phalanx.internal.composite;

import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import java.lang.reflect.Array;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Replaces the entity handles in values, wherever an {@code @EntityId} marks them. */
public final class Handles {
  private Handles() {}

  /** Changes the first row of a column. A collection is replaced, and never changed in place. */
  public static void replaceInRow(DataType type, FieldColumn row, LongUnaryOperator replacement) {
    for (int index = 0; index < type.fields().size(); index++) {
      Field field = type.fields().get(index);
      if (namesEntities(field)) {
        Array.set(row.array(index), 0, replace(field, Array.get(row.array(index), 0), replacement));
      }
    }
  }

  /** Returns a new value, or the same one if its type names no entity. */
  public static Object replace(DataType type, Object value, LongUnaryOperator replacement) {
    if (type.fields().stream().noneMatch(Handles::namesEntities)) {
      return value;
    }
    FieldColumn row = type.newColumn(1);
    row.write(0, value);
    replaceInRow(type, row, replacement);
    return row.read(0);
  }

  private static @Nullable Object replace(
      Field field, @Nullable Object value, LongUnaryOperator replacement) {
    if (value == null || !namesEntities(field)) {
      return value;
    } else if (field.isEntity()) {
      return replacement.applyAsLong((Long) value);
    }
    @Nullable Object[] items = Composites.split(field, value);
    for (int i = 0; i < items.length; i++) {
      items[i] = replace(Composites.partAt(field, i), items[i], replacement);
    }
    return Composites.join(field, items, Order.of(value));
  }

  private static boolean namesEntities(Field field) {
    return field.isEntity() || field.parts().stream().anyMatch(Handles::namesEntities);
  }
}
