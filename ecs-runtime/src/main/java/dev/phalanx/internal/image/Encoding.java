package dev.phalanx.internal.image;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Locale;

/** How a saved field's values are held. The codes are part of the file format. */
public enum Encoding {
  BOOLEAN(1, boolean.class, 1),
  BYTE(2, byte.class, 1),
  SHORT(3, short.class, 2),
  CHAR(4, char.class, 2),
  INT(5, int.class, 4),
  LONG(6, long.class, 8),
  FLOAT(7, float.class, 4),
  DOUBLE(8, double.class, 8),
  /** An index into the field's constants plus one, or 0 for null. */
  ENUM(9, short.class, 2),
  STRING(10, String.class, 4),
  /** The bytes that a codec wrote. */
  CODEC(11, byte[].class, 4),
  /** These three are held as the bytes that {@link Items} writes. */
  LIST(12, byte[].class, 4),
  SET(13, byte[].class, 4),
  MAP(14, byte[].class, 4),
  /** These two are only ever inside those three. */
  RECORD(15, byte[].class, 1),
  BOXED(16, byte[].class, 1);

  final int code;

  /** The fewest bytes that a value takes in a file. */
  public final int width;

  private final Class<?> element;

  Encoding(int code, Class<?> element, int width) {
    this.code = code;
    this.element = element;
    this.width = width;
  }

  public static Encoding of(Class<?> fieldType) {
    if (fieldType.isEnum()) {
      return ENUM;
    }
    return Arrays.stream(values())
        .filter(encoding -> encoding.element == fieldType)
        .findFirst()
        .orElse(CODEC);
  }

  public boolean isPrimitive() {
    return element.isPrimitive() && this != ENUM;
  }

  /** Whether a column holds its values as bytes. */
  public boolean isBytes() {
    return element == byte[].class;
  }

  public boolean isCollection() {
    return this == LIST || this == SET || this == MAP;
  }

  public Object newArray(int length) {
    return Array.newInstance(element, length);
  }

  @Override
  public String toString() {
    return this == CODEC ? "object" : name().toLowerCase(Locale.ROOT);
  }
}
