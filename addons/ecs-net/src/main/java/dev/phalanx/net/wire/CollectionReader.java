package dev.phalanx.net.wire;

import dev.phalanx.inspect.FieldInfo;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads one collection as {@link CollectionWriter} packs it, within the same limits. */
public final class CollectionReader {
  private final Frame in;
  private final LongUnaryOperator entities;
  private final boolean builds;
  private boolean wantsFinite;
  private long items;

  private CollectionReader(Frame in, LongUnaryOperator entities, boolean builds) {
    this.in = in;
    this.entities = entities;
    this.builds = builds;
  }

  /** Checks the next value of a frame and takes its bytes. It runs no constructor of the game's. */
  public static @Nullable Packed take(Shape shape, Frame in) throws ProtocolException {
    LongStream.Builder ids = LongStream.builder();
    LongUnaryOperator noting =
        id -> {
          ids.add(id);
          return id;
        };
    int start = in.position();
    if (new CollectionReader(in, noting, false).read(shape) == null) {
      return null;
    } else if (in.position() - start > Limits.MAX_COLLECTION_BYTES) {
      throw Frame.malformed(
          "a collection is past the limit of " + Limits.MAX_COLLECTION_BYTES + " bytes");
    }
    return new Packed(in.bytesSince(start), ids.build().toArray());
  }

  public static @Nullable Object build(Shape shape, Packed packed, LongUnaryOperator entities)
      throws ProtocolException {
    return new CollectionReader(Frame.ofBody(packed.bytes), entities, true).read(shape);
  }

  /** Reads and builds the next value of a frame, of any shape. */
  static @Nullable Object readValue(
      Shape shape, Frame in, LongUnaryOperator entities, boolean wantsFinite)
      throws ProtocolException {
    CollectionReader reader = new CollectionReader(in, entities, true);
    reader.wantsFinite = wantsFinite;
    return reader.read(shape);
  }

  private @Nullable Object read(Shape shape) throws ProtocolException {
    String name = shape.field().name();
    if (shape.kind == Shape.Kind.STRING) {
      return in.stringOrNull(Limits.MAX_STRING_CHARS);
    } else if (!shape.hasItems()) {
      Object value =
          shape.isBoxed && in.varint(name, 1) == 0
              ? null
              : shape.boxed(shape.read(in, name), entities);
      if (wantsFinite && value instanceof Number number && !Double.isFinite(number.doubleValue())) {
        throw new ProtocolException(name + " is " + value + ". Send only finite numbers.");
      }
      return value;
    }
    boolean isRecord = shape.kind == Shape.Kind.RECORD;
    long count =
        in.varint(
            "the size of " + name + ", plus one,", isRecord ? 1 : Limits.MAX_COLLECTION_ITEMS + 1L);
    return count == 0 ? null : readItems(shape, isRecord ? 1 : (int) count - 1);
  }

  private Object readItems(Shape shape, int elements) throws ProtocolException {
    items += (long) elements * shape.parts.size();
    if (items > Limits.MAX_COLLECTION_ITEMS) {
      throw Frame.malformed(
          "a collection is past the limit of " + Limits.MAX_COLLECTION_ITEMS + " items");
    }
    List<@Nullable Object> all = new ArrayList<>();
    for (int element = 0; element < elements; element++) {
      Iterator<Shape> sent = shape.parts.iterator();
      for (FieldInfo part : shape.field().parts()) {
        all.add(part.isTransient() ? null : read(sent.next()));
      }
    }
    if (!builds) {
      return all;
    }
    // Keys are equal if they differed only in what is transient, or in entities that are not here.
    if (shape.kind != Shape.Kind.LIST
        && shape.kind != Shape.Kind.RECORD
        && shape.parts.get(0).losesDetail()) {
      Set<@Nullable Object> keys = new HashSet<>();
      int stride = shape.parts.size();
      for (int at = all.size() - stride; at >= 0; at -= stride) {
        if (!keys.add(all.get(at))) {
          all.subList(at, at + stride).clear();
        }
      }
    }
    return shape.field().join(all);
  }
}
