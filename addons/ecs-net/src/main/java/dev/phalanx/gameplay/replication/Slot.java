package dev.phalanx.gameplay.replication;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import dev.phalanx.net.wire.CollectionReader;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import dev.phalanx.net.wire.Limits;
import dev.phalanx.net.wire.Packed;
import dev.phalanx.net.wire.Shape;
import java.net.ProtocolException;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One value that replicates: a field, the parent, or whether an entity has a type. Its bits are as
 * {@code Inspector.readFields} gives them, except that an entity's are its network id.
 */
final class Slot {
  private static final long[] NO_IDS = {};

  final int index;
  final String name;
  final Shape shape;

  /** Its place among the fields of its type, or -1 if it is no field. */
  final int field;

  final OnGone onGone;
  final boolean namesEntities;

  private Slot(int index, String name, Shape shape, int field, OnGone onGone) {
    this.index = index;
    this.name = name;
    this.shape = shape;
    this.field = field;
    this.onGone = onGone;
    namesEntities = shape.namesEntities();
  }

  static Slot ofPresence(int index, TypeInfo type) {
    return new Slot(index, type.name(), Shape.PRESENCE, -1, OnGone.KEEP);
  }

  static Slot ofParent(int index) {
    return new Slot(index, "dev.phalanx.ChildOf", Shape.PARENT, -1, OnGone.KEEP);
  }

  static Slot ofField(int index, TypeInfo type, FieldInfo field) {
    Shape shape = Shape.of(field);
    if (shape == null || shape.isBoxed) {
      throw new IllegalArgumentException(
          type.name()
              + "."
              + field.name()
              + " is a "
              + field.typeName()
              + ", which cannot be replicated. Mark it @Transient or @Inline, or use primitives, enums, records, strings and collections of those.");
    }
    return new Slot(index, field.name(), shape, type.fields().indexOf(field), field.onGone());
  }

  /** Whether its value is a string or a {@link Packed}, and not bits. */
  boolean isObject() {
    return shape.kind == Shape.Kind.STRING || shape.hasItems();
  }

  boolean isReal() {
    return shape.kind == Shape.Kind.FLOAT || shape.kind == Shape.Kind.DOUBLE;
  }

  /** Returns the value of a float's or a double's bits. */
  double number(long bits) {
    return shape.kind == Shape.Kind.FLOAT
        ? Float.intBitsToFloat((int) bits)
        : Double.longBitsToDouble(bits);
  }

  /** Returns a bound on its bytes in a frame, its number and its step included. */
  int maxBytes() {
    if (shape.hasItems()) {
      return Limits.MAX_COLLECTION_BYTES + 5;
    }
    return isObject() ? 3 * Limits.MAX_STRING_CHARS + 5 : 17;
  }

  /** Returns the network ids that it holds, with 0 for none. */
  long[] ids(Values values) {
    if (!isObject()) {
      return namesEntities ? new long[] {values.bits[index]} : NO_IDS;
    }
    return values.objects[index] instanceof Packed packed ? packed.ids : NO_IDS;
  }

  void write(Values values, FrameWriter out) {
    if (!isObject()) {
      shape.write(values.bits[index], out);
    } else if (values.objects[index] instanceof Packed packed) {
      out.raw(packed.bytes);
    } else {
      // A null collection is written as a null string is.
      out.string((String) values.objects[index]);
    }
  }

  void read(Frame in, Values values) throws ProtocolException {
    if (!isObject()) {
      values.bits[index] = shape.read(in, name);
    } else {
      values.objects[index] =
          shape.hasItems()
              ? CollectionReader.take(shape, in)
              : in.stringOrNull(Limits.MAX_STRING_CHARS);
    }
  }

  /** Returns the value as {@link TypeInfo#create} takes it, given the entity of each network id. */
  @Nullable Object boxed(Values values, LongUnaryOperator entities) throws ProtocolException {
    if (!isObject()) {
      return shape.boxed(values.bits[index], entities);
    }
    return values.objects[index] instanceof Packed packed
        ? CollectionReader.build(shape, packed, entities)
        : values.objects[index];
  }
}
