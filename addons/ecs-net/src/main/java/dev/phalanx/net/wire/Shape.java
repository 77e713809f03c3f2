package dev.phalanx.net.wire;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.inspect.FieldInfo;
import java.lang.invoke.MethodType;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** How a field's value, or a part of a collection, goes on the wire. */
public final class Shape {
  public enum Kind {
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
    STRING,
    LIST,
    SET,
    MAP,
    RECORD
  }

  private static final Map<Class<?>, Kind> SINGLES =
      Map.of(
          Boolean.class,
          Kind.BOOLEAN,
          Byte.class,
          Kind.BYTE,
          Short.class,
          Kind.SHORT,
          Character.class,
          Kind.CHAR,
          Integer.class,
          Kind.INT,
          Long.class,
          Kind.LONG,
          Float.class,
          Kind.FLOAT,
          Double.class,
          Kind.DOUBLE,
          String.class,
          Kind.STRING);

  public static final Shape PRESENCE = new Shape(Kind.BOOLEAN, null);
  public static final Shape PARENT = new Shape(Kind.ENTITY, null);

  public final Kind kind;

  /** Without a record's transient components. */
  public final List<Shape> parts = new ArrayList<>();

  /** Whether it is a primitive's box, and so may be null. */
  public final boolean isBoxed;

  private final @Nullable FieldInfo field;

  private Shape(Kind kind, @Nullable FieldInfo field) {
    this.kind = kind;
    this.field = field;
    isBoxed = field != null && kind.compareTo(Kind.ENUM) < 0 && !field.javaType().isPrimitive();
  }

  /** Returns null for an object that cannot be replicated. */
  public static @Nullable Shape of(FieldInfo field) {
    Kind kind =
        switch (field.form()) {
          case LIST -> Kind.LIST;
          case SET -> Kind.SET;
          case MAP -> Kind.MAP;
          case RECORD -> Kind.RECORD;
          case SINGLE ->
              field.isEntity()
                  ? Kind.ENTITY
                  : field.javaType().isEnum()
                      ? Kind.ENUM
                      : SINGLES.get(MethodType.methodType(field.javaType()).wrap().returnType());
        };
    if (kind == null) {
      return null;
    }
    Shape shape = new Shape(kind, field);
    field.parts().stream()
        .filter(part -> !part.isTransient())
        .forEach(part -> shape.parts.add(requireNonNull(of(part))));
    return shape;
  }

  public FieldInfo field() {
    return requireNonNull(field);
  }

  /** Whether it is a collection, or a record in one. */
  public boolean hasItems() {
    return kind.compareTo(Kind.LIST) >= 0;
  }

  public boolean namesEntities() {
    return kind == Kind.ENTITY || parts.stream().anyMatch(Shape::namesEntities);
  }

  /** Whether two values that differ on the server may be equal on a client. */
  public boolean losesDetail() {
    return kind == Kind.ENTITY
        || parts.size() < field().parts().size()
        || parts.stream().anyMatch(Shape::losesDetail);
  }

  /** Returns what both ends must agree on. */
  public String description() {
    String word = kind.name().toLowerCase(Locale.ROOT) + (isBoxed ? " or null" : "");
    if (kind == Kind.ENUM) {
      return word + " " + field().constants().stream().map(Enum::name).collect(toList());
    }
    return hasItems()
        ? word
            + " "
            + parts.stream()
                .map(
                    part ->
                        (kind == Kind.RECORD ? part.field().name() + " " : "") + part.description())
                .collect(toList())
        : word;
  }

  /** Writes a primitive, an enum or a network id, given as {@code Inspector.readFields} would. */
  public void write(long bits, FrameWriter out) {
    switch (kind) {
      case FLOAT -> out.int32((int) bits);
      case DOUBLE -> out.int64(bits);
      case BYTE, SHORT, INT, LONG -> out.signed(bits);
      default -> out.varint(bits);
    }
  }

  public long read(Frame in, String name) throws ProtocolException {
    return switch (kind) {
      case FLOAT -> in.int32();
      case DOUBLE -> in.int64();
      case BYTE -> signed(in.varint(name, 0xFF));
      case SHORT -> signed(in.varint(name, 0xFFFF));
      case INT -> signed(in.varint(name, 0xFFFFFFFFL));
      case LONG -> signed(in.varint());
      case BOOLEAN -> in.varint(name, 1);
      case CHAR -> in.varint(name, Character.MAX_VALUE);
      case ENUM -> in.varint(name, field().constants().size());
      default -> in.varint();
    };
  }

  /** Returns the value of such bits, given the entity of each network id. */
  public @Nullable Object boxed(long bits, LongUnaryOperator entities) {
    return switch (kind) {
      case BOOLEAN -> bits != 0;
      case BYTE -> (byte) bits;
      case SHORT -> (short) bits;
      case CHAR -> (char) bits;
      case INT -> (int) bits;
      case FLOAT -> Float.intBitsToFloat((int) bits);
      case DOUBLE -> Double.longBitsToDouble(bits);
      case ENUM -> bits == 0 ? null : field().constants().get((int) bits - 1);
      case ENTITY -> entities.applyAsLong(bits);
      default -> bits;
    };
  }

  /** The reverse of {@link #boxed}, for all but an entity. */
  public long bitsOf(@Nullable Object value) {
    if (value == null) {
      return 0;
    }
    return switch (kind) {
      case BOOLEAN -> (boolean) value ? 1 : 0;
      case CHAR -> (char) value;
      case FLOAT -> Float.floatToIntBits((float) value);
      case DOUBLE -> Double.doubleToLongBits((double) value);
      case ENUM -> field().constants().indexOf(value) + 1L;
      default -> ((Number) value).longValue();
    };
  }

  private static long signed(long zigzag) {
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }
}
