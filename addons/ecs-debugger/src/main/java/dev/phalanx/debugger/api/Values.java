package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Field values as text, and back. Text keeps all 64 bits of a long, which JavaScript would not. */
final class Values {
  private static final int MAX_LENGTH = 1000;
  private static final Pattern HANDLE = Pattern.compile("([0-9]+)v([0-9]+)");
  private static final Map<Class<?>, Function<String, Object>> NUMBERS =
      Map.of(
          byte.class, Byte::valueOf,
          short.class, Short::valueOf,
          int.class, Integer::valueOf,
          long.class, Long::valueOf,
          float.class, Float::valueOf,
          double.class, Double::valueOf);

  private Values() {}

  /** Returns whether {@link #parse} can read what {@link #text} gives for this value. */
  static boolean canParse(FieldInfo field, @Nullable Object value) {
    Class<?> type = field.javaType();
    return type.isPrimitive()
        || type.isEnum()
        || (type == String.class && String.valueOf(value).length() <= MAX_LENGTH);
  }

  /** Returns the text of each of an entity's fields of one type. */
  static List<String> texts(Inspector inspector, long entity, TypeInfo type) {
    Map<String, @Nullable Object> values = inspector.valuesOf(entity, type.javaType());
    return type.fields().stream().map(field -> text(field, values.get(field.name()))).toList();
  }

  static String text(FieldInfo field, @Nullable Object value) {
    if (field.isEntity() && value instanceof Long entity) {
      return Entities.toString(entity);
    }
    if (value instanceof Enum<?> constant) {
      return constant.name();
    }
    try {
      String text = value == null ? "null" : objectText(field, value);
      return text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "…" : text;
    } catch (RuntimeException | StackOverflowError e) {
      return "(toString threw " + e.getClass().getSimpleName() + ")";
    }
  }

  static @Nullable Object parse(FieldInfo field, String text) {
    Class<?> type = field.javaType();
    String word = text.strip();
    if (field.isEntity()) {
      return entity(word);
    } else if (type == String.class) {
      return text;
    } else if (type == char.class && text.length() == 1) {
      return text.charAt(0);
    } else if (type == boolean.class && word.matches("true|false")) {
      return Boolean.valueOf(word);
    } else if (type.isEnum()) {
      return constant(field, word);
    }
    Function<String, Object> parser = NUMBERS.get(type);
    if (parser != null) {
      try {
        return parser.apply(word);
      } catch (NumberFormatException e) {
        throw notA(text, field);
      }
    }
    throw notA(text, field);
  }

  /** Reads a handle as {@link Entities#toString(long)} prints it, or as the long itself. */
  static long entity(String text) {
    Matcher handle = HANDLE.matcher(text);
    try {
      if (handle.matches()) {
        return (long) Integer.parseUnsignedInt(handle.group(2)) << 32
            | Integer.toUnsignedLong(Integer.parseUnsignedInt(handle.group(1)));
      }
      return text.equals("NONE") ? Entities.NONE : Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw Refusal.badRequest(
          "\"" + text + "\" is not an entity. Write it as 12v3, or as the long itself.");
    }
  }

  private static @Nullable Object constant(FieldInfo field, String name) {
    List<String> known = new ArrayList<>();
    for (Enum<?> constant : field.constants()) {
      known.add(constant.name());
      if (known.contains(name)) {
        return constant;
      }
    }
    if (name.equals("null")) {
      return null;
    }
    throw Refusal.badRequest("\"" + name + "\" is not one of " + known + ".");
  }

  private static String objectText(FieldInfo field, Object value) {
    if (field.form() == FieldInfo.Form.SINGLE) {
      return value.getClass().isArray() ? arrayText(value) : "" + value;
    }
    boolean isMap = field.form() == FieldInfo.Form.MAP;
    boolean isRecord = field.form() == FieldInfo.Form.RECORD;
    StringBuilder text =
        new StringBuilder(isRecord ? field.typeName() : "").append(isMap ? '{' : '[');
    List<@Nullable Object> items = field.split(value);
    for (int i = 0; i < items.size() && text.length() <= MAX_LENGTH; i++) {
      FieldInfo part = field.parts().get(i % field.parts().size());
      if (i > 0) {
        text.append(isMap && i % 2 == 1 ? "=" : ", ");
      }
      text.append(isRecord ? part.name() + "=" : "").append(text(part, items.get(i)));
    }
    return text.append(isMap ? '}' : ']').toString();
  }

  private static String arrayText(Object array) {
    String wrapped = Arrays.deepToString(new Object[] {array});
    return wrapped.substring(1, wrapped.length() - 1);
  }

  private static Refusal notA(String text, FieldInfo field) {
    return Refusal.badRequest(
        "\""
            + text
            + "\" does not fit "
            + field.name()
            + ", whose type is "
            + field.typeName()
            + ".");
  }
}
