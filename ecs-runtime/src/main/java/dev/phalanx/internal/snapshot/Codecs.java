package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.Codec;
import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The codecs given to a builder. One for a field goes before one for its class. */
public final class Codecs {
  private record FieldKey(Class<?> owner, String field) {}

  private final Map<Object, Codec<?>> codecs = new HashMap<>();

  public Codecs copy() {
    Codecs copy = new Codecs();
    copy.codecs.putAll(codecs);
    return copy;
  }

  public void put(Class<?> valueType, Codec<?> codec) {
    if (Encoding.of(requireNonNull(valueType, "type is null")) != Encoding.CODEC) {
      throw new IllegalArgumentException(
          SourceName.binary(valueType) + " is saved without a codec. Leave this one out.");
    }
    codecs.put(valueType, requireNonNull(codec, "codec is null"));
  }

  public void put(Declaration owner, String field, Codec<?> codec) {
    List<String> candidates =
        owner.fields().stream()
            .filter(known -> Encoding.of(known.type()) == Encoding.CODEC)
            .map(Field::name)
            .collect(toList());
    if (!candidates.contains(requireNonNull(field, "field is null"))) {
      throw new IllegalArgumentException(
          owner
              + " has no field \""
              + field
              + "\" that takes a codec. Those that do are "
              + candidates
              + ".");
    }
    codecs.put(new FieldKey(owner.javaType(), field), requireNonNull(codec, "codec is null"));
  }

  /** Returns what copies a field's values through its codec, or null if it has none. */
  public @Nullable UnaryOperator<Object> copier(Declaration owner, Field field) {
    return has(owner, field) ? value -> decode(owner, field, encode(owner, field, value)) : null;
  }

  /** Returns how a field is saved. */
  SavedField describe(Declaration owner, Field field) {
    return field.form() != null && !has(owner, field)
        ? CollectionSaver.describe(field)
        : new SavedField(
            field.name(), Encoding.of(field.type()), TypeSaver.constantsOf(field), List.of());
  }

  /** Returns the bytes of an object, given its field's description. */
  byte[] encode(Declaration owner, Field field, SavedField description, Object value) {
    return description.encoding() == Encoding.CODEC
        ? encode(owner, field, value)
        : CollectionSaver.save(owner, field, description, value);
  }

  boolean canSave(Declaration owner, Field field) {
    return has(owner, field) || describe(owner, field).encoding() != Encoding.CODEC;
  }

  boolean has(Declaration owner, Field field) {
    return findOrNull(owner, field) != null;
  }

  private byte[] encode(Declaration owner, Field field, Object value) {
    Codec<Object> codec = find(owner, field);
    return Bytes.write(nameOf(owner, field), out -> codec.write(value, out));
  }

  Object decode(Declaration owner, Field field, byte[] bytes) {
    Codec<Object> codec = find(owner, field);
    return Bytes.read(nameOf(owner, field), bytes, in -> field.type().cast(codec.read(in)));
  }

  @SuppressWarnings("unchecked") // A codec of the wrong type fails inside Bytes, which names it.
  Codec<Object> find(Declaration owner, Field field) {
    Codec<?> codec = findOrNull(owner, field);
    if (codec == null) {
      boolean isWholeValue = field.type() == owner.javaType() && owner.fields().size() == 1;
      throw new IllegalStateException(
          (isWholeValue
                  ? owner + " cannot be saved field by field"
                  : owner + "." + field.name() + " holds " + field.typeName() + " objects")
              + ", so hashes and snapshots need a codec for it. Give the builder codec("
              + field.typeName()
              + ".class, ..), or "
              + (isWholeValue
                  ? "give it a no-argument constructor and fields that are neither private nor final."
                  : "mark the field @Transient."));
    }
    return (Codec<Object>) codec;
  }

  private @Nullable Codec<?> findOrNull(Declaration owner, Field field) {
    return codecs.getOrDefault(
        new FieldKey(owner.javaType(), field.name()), codecs.get(field.type()));
  }

  private static String nameOf(Declaration owner, Field field) {
    return "The codec for " + owner + "." + field.name();
  }
}
