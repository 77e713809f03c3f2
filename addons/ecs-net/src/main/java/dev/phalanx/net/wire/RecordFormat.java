package dev.phalanx.net.wire;

import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.net.ProtocolException;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A whole value of a declared type on the wire: its fields by name, but for the transient ones. */
public final class RecordFormat {
  public final TypeInfo type;

  private final SortedMap<String, Shape> shapes = new TreeMap<>();
  private final CollectionWriter writer = new CollectionWriter();

  /** Throws, naming the field, if one cannot be sent. */
  public RecordFormat(TypeInfo type) {
    this.type = type;
    for (FieldInfo field : type.fields()) {
      if (!field.isTransient()) {
        Shape shape = Shape.of(field);
        if (shape == null) {
          throw new IllegalArgumentException(
              type.name()
                  + "."
                  + field.name()
                  + " is a "
                  + field.typeName()
                  + ", which cannot be sent. Mark it @Transient, or use primitives, enums, records, strings and collections of those.");
        }
        shapes.put(field.name(), shape);
      }
    }
  }

  /** Throws an {@link IllegalArgumentException} if a field is past a limit. */
  public void write(Object value, FrameWriter out, LongUnaryOperator idOfEntity) {
    Map<String, @Nullable Object> fields = type.valuesOf(value);
    shapes.forEach(
        (name, shape) -> {
          Packed packed = writer.pack(shape, fields.get(name), idOfEntity);
          if (packed == null) {
            throw new IllegalArgumentException(
                type.name()
                    + "."
                    + name
                    + " is too large to send. Keep it to "
                    + Limits.MAX_COLLECTION_ITEMS
                    + " items, "
                    + Limits.MAX_COLLECTION_BYTES
                    + " bytes and strings of "
                    + Limits.MAX_STRING_CHARS
                    + " chars.");
          }
          out.raw(packed.bytes);
        });
  }

  /** Throws also if a constructor of the game's refuses the values. */
  public Object read(Frame in, LongUnaryOperator entityOfId) throws ProtocolException {
    return read(in, entityOfId, false);
  }

  /** Does the same, and refuses NaN and the infinities before any constructor sees them. */
  public Object readFinite(Frame in, LongUnaryOperator entityOfId) throws ProtocolException {
    return read(in, entityOfId, true);
  }

  /** Adds each field by its qualified name, with what it is. */
  public void describe(Map<String, String> description) {
    shapes.forEach((name, shape) -> description.put(type.name() + "." + name, shape.description()));
  }

  private Object read(Frame in, LongUnaryOperator entityOfId, boolean wantsFinite)
      throws ProtocolException {
    Map<String, @Nullable Object> fields = new HashMap<>();
    try {
      for (Map.Entry<String, Shape> field : shapes.entrySet()) {
        fields.put(
            field.getKey(),
            CollectionReader.readValue(field.getValue(), in, entityOfId, wantsFinite));
      }
      return type.create(fields);
    } catch (RuntimeException | AssertionError refusal) {
      throw new ProtocolException(
          type.name() + " refused the values that were sent: " + refusal + ".");
    }
  }
}
