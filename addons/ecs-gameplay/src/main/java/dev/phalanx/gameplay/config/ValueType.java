package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A kind of value: how a file's text becomes one, and how a JSON Schema says the same.
 *
 * @param reader takes the node and what to call it in a message
 */
record ValueType<T extends @Nullable Object>(
    BiFunction<Node, String, T> reader, Map<String, Object> schema) {
  static final ValueType<Boolean> BOOLEAN =
      new ValueType<>(ValueType::readBoolean, Map.of("type", "boolean"));
  static final ValueType<String> TEXT =
      new ValueType<>(ValueType::readText, Map.of("type", "string"));
  static final ValueType<Character> CHARACTER =
      new ValueType<>(
          ValueType::readCharacter, Map.of("type", "string", "minLength", 1, "maxLength", 1));

  T read(Node node, String subject) {
    return reader.apply(node, subject);
  }

  /** Returns the type for a class that is no enum, or null if a file cannot give one. */
  static @Nullable ValueType<?> of(Class<?> type) {
    return switch (type.getName()) {
      case "boolean", "java.lang.Boolean" -> BOOLEAN;
      case "char", "java.lang.Character" -> CHARACTER;
      case "java.lang.String" -> TEXT;
      case "byte", "java.lang.Byte" -> whole(Byte.MIN_VALUE, Byte.MAX_VALUE, BigDecimal::byteValue);
      case "short", "java.lang.Short" ->
          whole(Short.MIN_VALUE, Short.MAX_VALUE, BigDecimal::shortValue);
      case "int", "java.lang.Integer" ->
          whole(Integer.MIN_VALUE, Integer.MAX_VALUE, BigDecimal::intValue);
      case "long", "java.lang.Long" -> whole(Long.MIN_VALUE, Long.MAX_VALUE, BigDecimal::longValue);
      case "float", "java.lang.Float" -> real(-Float.MAX_VALUE, Float.MAX_VALUE, Float::valueOf);
      case "double", "java.lang.Double" ->
          real(-Double.MAX_VALUE, Double.MAX_VALUE, Double::valueOf);
      default -> null;
    };
  }

  static <T> ValueType<T> whole(long min, long max, Function<BigDecimal, T> narrow) {
    return new ValueType<>(
        (node, subject) -> {
          BigDecimal number = Numbers.readWhole(node, subject);
          if (number.compareTo(BigDecimal.valueOf(min)) < 0
              || number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw outOfRange(node, subject, min, max);
          }
          return narrow.apply(number);
        },
        Map.of("type", "integer", "minimum", min, "maximum", max));
  }

  static <T extends Number> ValueType<T> real(T min, T max, Function<String, T> round) {
    return new ValueType<>(
        (node, subject) -> {
          BigDecimal exact = Numbers.read(node, subject);
          T number = round.apply(exact.toString());
          if (number.doubleValue() < min.doubleValue()
              || number.doubleValue() > max.doubleValue()) {
            throw outOfRange(node, subject, min, max);
          }
          if (number.doubleValue() == 0 && exact.signum() != 0) {
            throw node.mismatch(subject, "0, or a number that is not too small to tell from it");
          }
          return number;
        },
        Map.of("type", "number", "minimum", min, "maximum", max));
  }

  static <T extends Enum<?>> ValueType<T> constantOf(
      List<T> values, Map<String, String> formerNames) {
    Map<String, T> constants = new LinkedHashMap<>();
    for (T constant : values) {
      constants.put(constant.name(), constant);
    }
    return choice(constants, formerNames);
  }

  /** Takes any letter case, unless that leaves two choices. */
  static <T> ValueType<T> choice(Map<String, T> choices, Map<String, String> formerNames) {
    Map<String, T> accepted = new LinkedHashMap<>(choices);
    new TreeMap<>(formerNames)
        .forEach((former, now) -> accepted.putIfAbsent(former, requireNonNull(choices.get(now))));
    return new ValueType<>(
        (node, subject) -> {
          String name =
              node instanceof Node.Scalar scalar && !scalar.text().isEmpty()
                  ? scalar.text()
                  : node.asName(subject);
          T exact = accepted.get(name);
          if (exact != null) {
            return exact;
          }
          String bare = strip(name);
          List<String> alike =
              accepted.keySet().stream().filter(bare::equalsIgnoreCase).collect(toList());
          if (alike.stream().map(accepted::get).distinct().count() > 1) {
            throw node.mismatch(subject, "one of " + alike + ", in that letter case");
          }
          if (alike.isEmpty()) {
            throw node.at().fault(Names.unknown(subject, name, choices.keySet()));
          }
          return requireNonNull(accepted.get(alike.get(0)));
        },
        Map.of(
            "anyOf",
            List.of(
                Map.of("enum", List.copyOf(choices.keySet())),
                Map.of("type", "string", "pattern", inAnyCase(accepted.keySet())))));
  }

  /** {@code String.strip}, which Android 8 lacks. */
  private static String strip(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    while (from < to && Character.isWhitespace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }

  /** Schema patterns have no flag for this. */
  private static String inAnyCase(Collection<String> names) {
    StringJoiner pattern = new StringJoiner("|", "^(", ")$");
    for (String name : names) {
      StringBuilder letters = new StringBuilder();
      name.codePoints()
          .forEach(
              c ->
                  letters.append(
                      Character.isLetter(c)
                          ? "["
                              + Character.toString(Character.toUpperCase(c))
                              + Character.toString(Character.toLowerCase(c))
                              + "]"
                          : ("\\^$.|?*+()[]{}".indexOf(c) < 0 ? "" : "\\")
                              + Character.toString(c)));
      pattern.add(letters);
    }
    return pattern.toString();
  }

  private static Boolean readBoolean(Node node, String subject) {
    String word = node instanceof Node.Scalar scalar && scalar.plain() ? scalar.text() : "";
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw node.mismatch(subject, "true or false, without quotes");
    };
  }

  private static String readText(Node node, String subject) {
    if (node instanceof Node.Scalar scalar && !node.isNull()) {
      return scalar.text();
    }
    throw node.mismatch(subject, "text, in quotes if it is empty or starts with #");
  }

  private static Character readCharacter(Node node, String subject) {
    String text = readText(node, subject);
    if (text.length() != 1) {
      throw node.mismatch(subject, "one character");
    }
    return text.charAt(0);
  }

  private static ConfigException outOfRange(Node node, String subject, Number min, Number max) {
    return node.at()
        .fault(
            subject
                + " is "
                + node.describe()
                + ", which is out of range. Give "
                + min
                + " to "
                + max
                + ".");
  }
}
