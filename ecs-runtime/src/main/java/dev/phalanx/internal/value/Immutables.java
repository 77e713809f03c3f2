package dev.phalanx.internal.value;

import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.regex.Pattern;

/** The classes whose instances are as good as their copies. */
final class Immutables {
  private static final List<Class<?>> KNOWN =
      List.of(
          String.class,
          Boolean.class,
          Character.class,
          Byte.class,
          Short.class,
          Integer.class,
          Long.class,
          Float.class,
          Double.class,
          Enum.class,
          Class.class,
          BigInteger.class,
          BigDecimal.class,
          UUID.class,
          Locale.class,
          Pattern.class,
          Charset.class,
          URI.class,
          Path.class,
          File.class,
          OptionalInt.class,
          OptionalLong.class,
          OptionalDouble.class);

  private static final ByClass<Boolean> IS_IMMUTABLE = new ByClass<>();

  private Immutables() {}

  static boolean includes(Class<?> type) {
    // The commonest are answered without the cache's lock.
    if (type == String.class || type.isPrimitive()) {
      return true;
    }
    return !type.isArray() && IS_IMMUTABLE.get(type, Immutables::examine);
  }

  /** Whether a collection or map is one of the JDK's whose elements are fixed for good. */
  static boolean isFixed(Object container) {
    String name = container.getClass().getName();
    return name.startsWith("java.util.ImmutableCollections$")
        || name.startsWith("java.util.Collections$Empty")
        || name.startsWith("java.util.Collections$Singleton")
        || name.equals("java.util.Collections$CopiesList");
  }

  private static boolean examine(Class<?> type) {
    return Record.class.isAssignableFrom(type)
        ? Members.fieldsOf(type).stream().allMatch(field -> isKnown(field.getType()))
        : isKnown(type);
  }

  private static boolean isKnown(Class<?> type) {
    return type.isPrimitive()
        || type.getName().matches("java\\.time\\.[^.]+")
        || KNOWN.stream().anyMatch(known -> known.isAssignableFrom(type));
  }
}
