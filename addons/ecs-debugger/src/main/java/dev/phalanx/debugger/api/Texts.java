package dev.phalanx.debugger.api;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.inspect.FieldInfo;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Field values as text. Text keeps all 64 bits of a long, which JavaScript would not. */
final class Texts {
  private static final int MAX_LENGTH = 1000;

  private Texts() {}

  /** Returns null for null, so that the page can tell it from the string "null". */
  static @Nullable String orNull(FieldInfo field, @Nullable Object value) {
    return value == null ? null : of(field, value);
  }

  static String of(FieldInfo field, @Nullable Object value) {
    return requireNonNull(cut(upTo(MAX_LENGTH, field, value)));
  }

  static @Nullable String cut(@Nullable String text) {
    return text != null && isCut(text) ? text.substring(0, MAX_LENGTH) + "…" : text;
  }

  static String whole(FieldInfo field, Object value) {
    return upTo(Integer.MAX_VALUE, field, value);
  }

  static boolean isCut(@Nullable String text) {
    return text != null && text.length() > MAX_LENGTH;
  }

  /** Stops going through a collection once the text is longer than a limit. */
  private static String upTo(int limit, FieldInfo field, @Nullable Object value) {
    if (field.isEntity() && value instanceof Long entity) {
      return Entities.toString(entity);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    try {
      return value == null ? "null" : objectText(limit, field, value);
    } catch (RuntimeException | StackOverflowError e) {
      return "(toString threw " + e.getClass().getSimpleName() + ")";
    }
  }

  private static String objectText(int limit, FieldInfo field, Object value) {
    if (field.form() == FieldInfo.Form.SINGLE) {
      return value.getClass().isArray() ? arrayText(value) : "" + value;
    }
    boolean isMap = field.form() == FieldInfo.Form.MAP;
    boolean isRecord = field.form() == FieldInfo.Form.RECORD;
    StringBuilder text =
        new StringBuilder(isRecord ? field.typeName() : "").append(isMap ? '{' : '[');
    List<@Nullable Object> items = field.split(value);
    for (int i = 0; i < items.size() && text.length() <= limit; i++) {
      FieldInfo part = field.parts().get(i % field.parts().size());
      if (i > 0) {
        text.append(isMap && i % 2 == 1 ? "=" : ", ");
      }
      text.append(isRecord ? part.name() + "=" : "").append(upTo(limit, part, items.get(i)));
    }
    return text.append(isMap ? '}' : ']').toString();
  }

  private static String arrayText(Object array) {
    String wrapped = Arrays.deepToString(new Object[] {array});
    return wrapped.substring(1, wrapped.length() - 1);
  }
}
