package dev.phalanx.processor.reading;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * What a Kotlin class's {@code @Metadata} says and its Java stub does not. The numbers are those of
 * Kotlin's {@code metadata.proto}. Its own reader would put Kotlin on every user's processor path.
 *
 * @param parameters those of the primary constructor
 * @param plainProperties those that are not private, and whose accessors only get and set the field
 * @param functions the names of those that the class declares
 */
record KotlinClass(
    boolean isData,
    boolean isObject,
    List<Argument> parameters,
    Set<String> plainProperties,
    Set<String> functions) {
  /** A parameter of a constructor. */
  record Argument(String name, boolean hasDefault) {}

  private static final String METADATA = "kotlin.Metadata";

  private static final int CLASS = 1;
  private static final int SYNTHETIC_CLASS = 3;

  private static final int FLAGS = 1;
  private static final int NAME = 2;
  private static final int CONSTRUCTOR = 8;
  private static final int PARAMETER = 2;
  private static final int FUNCTION = 9;
  private static final int PROPERTY = 10;
  private static final int PROPERTY_FLAGS = 11;
  private static final int GETTER_FLAGS = 7;
  private static final int SETTER_FLAGS = 8;

  private static final int KIND = 7 << 6;
  private static final int OBJECT = 5 << 6;
  private static final int COMPANION = 6 << 6;
  private static final int IS_DATA = 1 << 10;
  private static final int IS_SECONDARY = 1 << 4;
  private static final int DECLARES_DEFAULT = 1 << 1;
  private static final int VISIBILITY = 7 << 1;
  private static final int PRIVATE = 1 << 1;
  private static final int IS_NOT_DEFAULT = 1 << 6;

  /** Empty for a Java class. */
  static Optional<KotlinClass> of(TypeElement type) {
    String data = String.join("", strings(type, "d1"));
    // This mark says that each character is a byte.
    if (!data.startsWith("\0") || !kind(type).equals(CLASS)) {
      return Optional.empty();
    }
    ByteBuffer bytes = ByteBuffer.wrap(data.substring(1).getBytes(StandardCharsets.ISO_8859_1));
    try {
      // What comes first says how to spell the names of classes, which are not needed.
      ProtoMessage.delimited(bytes);
      return Optional.of(read(new ProtoMessage(bytes), strings(type, "d2")));
    } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
      // An obfuscator has cut it short, so Java's rules are all that there is to go by.
      return Optional.empty();
    }
  }

  /**
   * Whether Kotlin made a method to lead to an interface's default one. It copies the annotations
   * there, but not always the types.
   */
  static boolean isBridge(ExecutableElement method) {
    TypeElement owner = (TypeElement) Mirrors.enclosing(method);
    return kind(owner).equals(SYNTHETIC_CLASS)
        || (Mirrors.find(method.getAnnotationMirrors(), "java.lang.Override").isPresent()
            && of(owner)
                .filter(type -> !type.functions.contains(method.getSimpleName().toString()))
                .isPresent());
  }

  private static Object kind(TypeElement type) {
    return Mirrors.values(type, METADATA, "k").stream().findFirst().orElse(CLASS);
  }

  private static KotlinClass read(ProtoMessage type, List<String> names) {
    int flags = type.number(FLAGS, 0);
    return new KotlinClass(
        (flags & IS_DATA) != 0,
        (flags & KIND) == OBJECT || (flags & KIND) == COMPANION,
        type.messages(CONSTRUCTOR).stream()
            .filter(constructor -> (constructor.number(FLAGS, 0) & IS_SECONDARY) == 0)
            .flatMap(primary -> primary.messages(PARAMETER).stream())
            .map(
                one ->
                    new Argument(
                        names.get(one.number(NAME, 0)),
                        (one.number(FLAGS, 0) & DECLARES_DEFAULT) != 0))
            .toList(),
        type.messages(PROPERTY).stream()
            .filter(KotlinClass::isPlain)
            .map(property -> names.get(property.number(NAME, 0)))
            .collect(Collectors.toSet()),
        type.messages(FUNCTION).stream()
            .map(function -> names.get(function.number(NAME, 0)))
            .collect(Collectors.toSet()));
  }

  private static boolean isPlain(ProtoMessage property) {
    int accessors = property.number(GETTER_FLAGS, 0) | property.number(SETTER_FLAGS, 0);
    return (property.number(PROPERTY_FLAGS, 0) & VISIBILITY) != PRIVATE
        && (accessors & IS_NOT_DEFAULT) == 0;
  }

  private static List<String> strings(TypeElement type, String key) {
    return Mirrors.values(type, METADATA, key).stream().map(String::valueOf).toList();
  }

  List<String> parameterNames() {
    return parameters.stream().map(Argument::name).toList();
  }
}
