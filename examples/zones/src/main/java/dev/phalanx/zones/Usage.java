package dev.phalanx.zones;

import java.util.Locale;

/** A command line that cannot be run. Its message names the culprit and the fix. */
final class Usage extends RuntimeException {
  private static final long serialVersionUID = 1;

  Usage(String message) {
    super(message);
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency.
  static void check(boolean condition, String format, Object... arguments) {
    if (!condition) {
      throw new Usage(String.format(Locale.ROOT, format, arguments));
    }
  }

  static void checkRange(String flag, long value, long min, long max) {
    check(
        min <= value && value <= max, "%s is %d, but must be from %d to %d", flag, value, min, max);
  }
}
