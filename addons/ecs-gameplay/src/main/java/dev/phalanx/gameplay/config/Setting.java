package dev.phalanx.gameplay.config;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One named value of a {@link Form}. It must be given, unless it has a default. */
public final class Setting<T> {
  final String name;
  final ValueType<T> type;
  final @Nullable T fallback;
  final boolean namesConfig;
  private final Class<T> javaType;

  private Setting(
      String name,
      Class<T> javaType,
      ValueType<T> type,
      @Nullable T fallback,
      boolean namesConfig) {
    this.name = requireNonNull(name, "name is null");
    this.javaType = javaType;
    this.type = type;
    this.fallback = fallback;
    this.namesConfig = namesConfig;
  }

  private Setting(String name, Class<T> javaType, ValueType<T> type) {
    this(name, javaType, type, null, false);
  }

  /** Returns a setting for a number in a finite range, ends included. */
  public static Setting<Float> ofFloat(String name, float min, float max) {
    checkRange(name, Float.isFinite(min) && Float.isFinite(max) && min <= max);
    return new Setting<>(name, Float.class, ValueType.real(min, max, Float::valueOf));
  }

  /** Returns a setting for a whole number in a range, ends included. */
  public static Setting<Integer> ofInt(String name, int min, int max) {
    checkRange(name, min <= max);
    return new Setting<>(name, Integer.class, ValueType.whole(min, max, BigDecimal::intValue));
  }

  /** Returns a setting that is true or false. */
  public static Setting<Boolean> ofBoolean(String name) {
    return new Setting<>(name, Boolean.class, ValueType.BOOLEAN);
  }

  /** Returns a setting for any text. */
  public static Setting<String> ofText(String name) {
    return new Setting<>(name, String.class, ValueType.TEXT);
  }

  /** Returns a setting for one of some words, which a file may write in any letter case. */
  public static Setting<String> ofChoice(String name, String... words) {
    Map<String, String> choices = new LinkedHashMap<>();
    Arrays.stream(words).forEach(word -> choices.put(word, word));
    return new Setting<>(name, String.class, ValueType.choice(choices, Map.of()));
  }

  /**
   * Returns a setting for an enum constant, which a file may write in any letter case. It finds the
   * constants by reflection, so with ProGuard pass {@code values()} instead.
   */
  public static <E extends Enum<E>> Setting<E> ofEnum(String name, Class<E> type) {
    E[] constants = type.getEnumConstants();
    if (constants == null) {
      throw new IllegalStateException(
          "A shrinker has hidden the constants for the setting "
              + name
              + ". Pass the enum's values() in place of its class.");
    }
    return new Setting<>(name, type, ValueType.constantOf(List.of(constants), Map.of()));
  }

  /** Returns a setting for one of some enum constants, such as those from {@code values()}. */
  public static <E extends Enum<E>> Setting<E> ofEnum(String name, E[] constants) {
    if (constants.length == 0) {
      throw new IllegalArgumentException(
          "The setting " + name + " has no constants. Give at least one.");
    }
    return new Setting<>(
        name, constants[0].getDeclaringClass(), ValueType.constantOf(List.of(constants), Map.of()));
  }

  /** Returns a setting for the name of an entity config, which must exist and not be abstract. */
  public static Setting<String> ofConfig(String name) {
    return new Setting<>(name, String.class, ValueType.TEXT, null, true);
  }

  /** Returns a setting like this one that a file may leave out. */
  public Setting<T> orElse(T value) {
    return new Setting<>(name, javaType, type, requireNonNull(value, "value is null"), namesConfig);
  }

  @Override
  public String toString() {
    return name;
  }

  T cast(Object value) {
    return javaType.cast(value);
  }

  private static void checkRange(String name, boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException(
          "The range of " + name + " is wrong. Give finite ends, the lower first.");
    }
  }
}
