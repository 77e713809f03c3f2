package dev.phalanx.debugger.api;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A field of the running world, with its type. The page calls it {@code Type:path}. */
record FieldOf(TypeInfo type, FieldInfo field, String path) {
  /** Returns whether it is an entity, or a collection with entities in it. */
  boolean holdsEntities() {
    return holdsEntities(field);
  }

  boolean refersTo(long entity, @Nullable Object value) {
    return refersTo(entity, field, value);
  }

  private static boolean holdsEntities(FieldInfo field) {
    return field.isEntity() || field.parts().stream().anyMatch(FieldOf::holdsEntities);
  }

  private static boolean refersTo(long entity, FieldInfo field, @Nullable Object value) {
    if (value == null || field.form() == FieldInfo.Form.SINGLE) {
      return field.isEntity() && value instanceof Long handle && handle == entity;
    }
    List<@Nullable Object> items = field.split(value);
    return IntStream.range(0, items.size())
        .anyMatch(i -> refersTo(entity, field.parts().get(i % field.parts().size()), items.get(i)));
  }
}
