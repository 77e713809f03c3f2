package dev.phalanx.internal.value;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reflection for values that no generated code describes. It needs no names or attributes. */
final class Members {
  private Members() {}

  /** Returns the instance fields, inherited ones too. Android lists them in an order of its own. */
  static List<Field> fieldsOf(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        // Android's Object has fields.
        if (owner != Object.class && !Modifier.isStatic(field.getModifiers())) {
          fields.add(field);
        }
      }
    }
    return fields;
  }

  /** Returns false if its module hides it. */
  static boolean open(AccessibleObject member) {
    try {
      member.setAccessible(true);
      return true;
    } catch (RuntimeException hidden) {
      return false;
    }
  }

  static @Nullable Object read(Field opened, Object owner) {
    try {
      return opened.get(owner);
    } catch (IllegalAccessException e) {
      throw new LinkageError(opened + " was accessible a moment ago", e);
    }
  }

  static void write(Field opened, Object owner, @Nullable Object value) {
    try {
      opened.set(owner, value);
    } catch (IllegalAccessException e) {
      throw new LinkageError(opened + " was accessible a moment ago", e);
    }
  }
}
