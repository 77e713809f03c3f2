package dev.phalanx.processor.reading;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;

/**
 * What a Kotlin class's {@code @Metadata} says and its Java stub does not. The numbers are those of
 * Kotlin's {@code metadata.proto}. Its own reader would put Kotlin on every user's processor path.
 *
 * @param parameters those of the primary constructor
 * @param plainProperties those that are not private, and whose accessors only get and set the field
 */
record KotlinClass(
    boolean isData, boolean isObject, List<Argument> parameters, Set<String> plainProperties) {
  /** A parameter of a constructor. */
  record Argument(String name, boolean hasDefault) {}

  private static final String METADATA = "kotlin.Metadata";

  private static final int FLAGS = 1;
  private static final int NAME = 2;
  private static final int CONSTRUCTOR = 8;
  private static final int PARAMETER = 2;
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
    // This mark says that each character is a byte. A kind other than 1 is no class.
    if (!data.startsWith("\0")
        || !Mirrors.values(type, METADATA, "k").stream().allMatch(kind -> kind.equals(1))) {
      return Optional.empty();
    }
    ByteBuffer bytes = ByteBuffer.wrap(data.substring(1).getBytes(StandardCharsets.ISO_8859_1));
    // What comes first says how to spell the names of classes, which are not needed.
    ProtoMessage.delimited(bytes);
    return Optional.of(read(new ProtoMessage(bytes), strings(type, "d2")));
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
