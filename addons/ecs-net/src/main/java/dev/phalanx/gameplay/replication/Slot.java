package dev.phalanx.gameplay.replication;

import static java.util.stream.Collectors.toList;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.TypeInfo;
import java.net.ProtocolException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One value that replicates: a field, or whether an entity has a type. Its bits are as {@code
 * Inspector.readFields} gives them, except that an entity's are its network id.
 */
final class Slot {
  /** How a value goes on the wire. */
  enum Kind {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    ENUM,
    ENTITY,
    STRING
  }

  final int index;
  final String name;
  final Kind kind;

  /** Its place among the fields of its type, or -1 if it stands for the type. */
  final int field;

  final OnGone onGone;

  private final List<Enum<?>> constants;

  private Slot(
      int index, String name, Kind kind, int field, OnGone onGone, List<Enum<?>> constants) {
    this.index = index;
    this.name = name;
    this.kind = kind;
    this.field = field;
    this.onGone = onGone;
    this.constants = constants;
  }

  static Slot ofPresence(int index, TypeInfo type) {
    return new Slot(index, type.name(), Kind.BOOLEAN, -1, OnGone.KEEP, List.of());
  }

  static Slot ofField(int index, TypeInfo type, FieldInfo field) {
    return new Slot(
        index,
        field.name(),
        kindOf(type, field),
        type.fields().indexOf(field),
        field.onGone(),
        field.constants());
  }

  private static Kind kindOf(TypeInfo type, FieldInfo field) {
    Class<?> javaType = field.javaType();
    if (field.isEntity()) {
      return Kind.ENTITY;
    } else if (javaType.isEnum()) {
      return Kind.ENUM;
    } else if (javaType.isPrimitive() || javaType == String.class) {
      // Not valueOf, which finds the constants by reflection.
      return Arrays.stream(Kind.values())
          .filter(kind -> kind.name().equalsIgnoreCase(field.typeName()))
          .findFirst()
          .get();
    }
    throw new IllegalArgumentException(
        type.name()
            + "."
            + field.name()
            + " is a "
            + field.typeName()
            + ", which cannot be replicated. Mark it @Transient, or use primitives, enums, records and strings.");
  }

  /** Returns what both ends must agree on. */
  String description() {
    String word = kind.name().toLowerCase(Locale.ROOT);
    return kind == Kind.ENUM
        ? word + " " + constants.stream().map(Enum::name).collect(toList())
        : word;
  }

  /** Returns a bound on its bytes in a record, its number included. */
  int maxBytes() {
    return kind == Kind.STRING ? 3 * Protocol.MAX_STRING_CHARS + 5 : 13;
  }

  void write(Values values, FrameWriter out) {
    long bits = values.bits[index];
    switch (kind) {
      case FLOAT -> out.int32((int) bits);
      case DOUBLE -> out.int64(bits);
      case BYTE, SHORT, INT, LONG -> out.varint((bits << 1) ^ (bits >> 63));
      case BOOLEAN, CHAR, ENUM, ENTITY -> out.varint(bits);
      case STRING -> out.string(values.strings[index]);
    }
  }

  void read(Frame in, Values values) throws ProtocolException {
    values.bits[index] =
        switch (kind) {
          case FLOAT -> in.int32();
          case DOUBLE -> in.int64();
          case BYTE -> signed(in.varint(name, 0xFF));
          case SHORT -> signed(in.varint(name, 0xFFFF));
          case INT -> signed(in.varint(name, 0xFFFFFFFFL));
          case LONG -> signed(in.varint());
          case BOOLEAN -> in.varint(name, 1);
          case CHAR -> in.varint(name, Character.MAX_VALUE);
          case ENUM -> in.varint(name, constants.size());
          case ENTITY -> in.varint();
          case STRING -> {
            values.strings[index] = in.stringOrNull(Protocol.MAX_STRING_CHARS);
            yield 0;
          }
        };
  }

  /** Returns the value as {@link TypeInfo#create} takes it, given the entity of each network id. */
  @Nullable Object boxed(Values values, LongUnaryOperator entities) {
    long bits = values.bits[index];
    return switch (kind) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT -> (int) bits;
      case LONG -> bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case ENUM -> bits == 0 ? null : constants.get((int) bits - 1);
      case ENTITY -> entities.applyAsLong(bits);
      case STRING -> values.strings[index];
    };
  }

  private static long signed(long zigzag) {
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }
}
