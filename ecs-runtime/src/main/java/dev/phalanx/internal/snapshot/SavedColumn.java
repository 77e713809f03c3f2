package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.SavedField;
import dev.phalanx.internal.image.SavedType;
import org.jspecify.annotations.Nullable;

/** One field of a saved type. */
record SavedColumn(SavedType type, int index) {
  static @Nullable SavedColumn in(@Nullable SavedType type, String field) {
    int index = type == null ? -1 : type.indexOf(field);
    return type == null || index < 0 ? null : new SavedColumn(type, index);
  }

  SavedField field() {
    return type.fields.get(index);
  }

  Object array() {
    return type.arrays[index];
  }

  /** Returns the name that a restore asks about. */
  String name() {
    return type.name + "." + field().name();
  }
}
