package dev.phalanx.net.wire;

import dev.phalanx.inspect.FieldInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Packs the collections of a server's entities, one after another. */
public final class CollectionWriter {
  private final FrameWriter out = new FrameWriter();
  private final List<Long> ids = new ArrayList<>();
  private int items;

  /** Returns null if the value is past a limit. */
  public @Nullable Packed pack(Shape shape, @Nullable Object value, LongUnaryOperator idOfEntity) {
    out.truncate(0);
    ids.clear();
    items = 0;
    return write(shape, value, idOfEntity)
        ? new Packed(out.toBytes(), ids.stream().mapToLong(id -> id).toArray())
        : null;
  }

  private boolean write(Shape shape, @Nullable Object value, LongUnaryOperator idOfEntity) {
    if (shape.kind == Shape.Kind.STRING) {
      if (value != null && ((String) value).length() > Limits.MAX_STRING_CHARS) {
        return false;
      }
      out.string((String) value);
    } else if (value == null) {
      out.varint(0);
    } else if (shape.hasItems()) {
      return writeItems(shape, shape.field().split(value), idOfEntity);
    } else if (shape.kind == Shape.Kind.ENTITY) {
      ids.add(idOfEntity.applyAsLong((long) value));
      out.varint(ids.get(ids.size() - 1));
    } else {
      shape.write(shape.bitsOf(value), shape.isBoxed ? out.varint(1) : out);
    }
    return out.size() <= Limits.MAX_COLLECTION_BYTES;
  }

  private boolean writeItems(
      Shape shape, List<@Nullable Object> all, LongUnaryOperator idOfEntity) {
    List<FieldInfo> parts = shape.field().parts();
    out.varint(shape.kind == Shape.Kind.RECORD ? 1 : all.size() / parts.size() + 1L);
    for (int i = 0, sent = 0; i < all.size(); i++) {
      if (!parts.get(i % parts.size()).isTransient()
          && (++items > Limits.MAX_COLLECTION_ITEMS
              || !write(shape.parts.get(sent++ % shape.parts.size()), all.get(i), idOfEntity))) {
        return false;
      }
    }
    return true;
  }
}
