package dev.phalanx.examples.display;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a flag that counts something. */
public final class Positive implements ITypeConverter<Integer> {
  @Override
  public Integer convert(String text) {
    long value = text.matches("[0-9]{1,10}") ? Long.parseLong(text) : 0;
    if (value < 1 || value > Integer.MAX_VALUE) {
      throw new TypeConversionException(
          "'" + text + "' is not a whole number from 1 to " + Integer.MAX_VALUE);
    }
    return (int) value;
  }
}
