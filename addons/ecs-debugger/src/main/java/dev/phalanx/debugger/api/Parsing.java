package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Refusal;
import dev.phalanx.inspect.FieldInfo;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the user typed, as a field's value or an entity. */
final class Parsing {
  private static final Pattern HANDLE = Pattern.compile("([0-9]+)v([0-9]+)");
  private static final Map<Class<?>, Function<String, Object>> NUMBERS =
      Map.of(
          byte.class, Byte::valueOf,
          short.class, Short::valueOf,
          int.class, Integer::valueOf,
          long.class, Long::valueOf,
          float.class, Float::valueOf,
          double.class, Double::valueOf);

  private Parsing() {}

  static boolean canParse(FieldInfo field) {
    Class<?> type = field.javaType();
    return type.isPrimitive() || type.isEnum() || type == String.class;
  }

  static Object value(Scene scene, FieldOf of, String text) {
    FieldInfo field = of.field();
    Class<?> type = field.javaType();
    String word = text.strip();
    if (field.isEntity()) {
      return entity(scene, word);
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
    if (parser == null) {
      throw misfit(text, field);
    }
    try {
      return parser.apply(word);
    } catch (NumberFormatException e) {
      throw misfit(text, field);
    }
  }

  /** Reads a handle as it is printed or as the long itself, or the index of a living entity. */
  static long entity(Scene scene, String text) {
    String word = text.strip();
    Matcher handle = HANDLE.matcher(word);
    try {
      if (handle.matches()) {
        return (long) Integer.parseUnsignedInt(handle.group(2)) << 32
            | Integer.toUnsignedLong(Integer.parseUnsignedInt(handle.group(1)));
      } else if (word.equalsIgnoreCase("NONE")) {
        return Entities.NONE;
      }
      long number = Long.parseLong(word);
      return number >= 0 && number <= Integer.MAX_VALUE ? livingAt(scene, (int) number) : number;
    } catch (NumberFormatException e) {
      throw Refusal.badRequest(
          "\""
              + text
              + "\" is not an entity. Write it as 12v3, as its index 12, or as the long itself.");
    }
  }

  private static Refusal misfit(String text, FieldInfo field) {
    return Refusal.badRequest(
        "\""
            + text
            + "\" does not fit "
            + field.name()
            + ", whose type is "
            + field.typeName()
            + ".");
  }

  private static long livingAt(Scene scene, int index) {
    long[] slot = {Entities.NONE};
    scene.inspector().readSlots(index, 1, slot);
    if (slot[0] == Entities.NONE) {
      throw Refusal.badRequest(
          "No living entity has the index " + index + ". For no entity, write NONE.");
    }
    return slot[0];
  }

  private static Enum<?> constant(FieldInfo field, String name) {
    List<String> known = field.constants().stream().map(Enum::name).toList();
    if (!known.contains(name)) {
      throw Refusal.badRequest("\"" + name + "\" is not one of " + known + ".");
    }
    return field.constants().get(known.indexOf(name));
  }
}
