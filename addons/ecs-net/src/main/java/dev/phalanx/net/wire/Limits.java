package dev.phalanx.net.wire;

import java.time.Duration;

/** The bounds on what goes over a link, and the checks of settings against bounds. */
public final class Limits {
  public static final int MAX_MESSAGE_BYTES = 1024;
  public static final int MAX_STRING_CHARS = 1024;
  public static final int MAX_COLLECTION_ITEMS = 4096;
  public static final int MAX_COLLECTION_BYTES = 1 << 14;

  private Limits() {}

  public static byte[] checkSize(String what, byte[] bytes) {
    if (bytes.length > MAX_MESSAGE_BYTES) {
      throw new IllegalArgumentException(
          "The "
              + what
              + " has "
              + bytes.length
              + " bytes. Give at most "
              + MAX_MESSAGE_BYTES
              + ".");
    }
    return bytes;
  }

  public static Duration checkTimeout(Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("The timeout is " + timeout + ". Give a positive one.");
    }
    return timeout;
  }

  public static int inRange(String setting, int value, int min, int max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          setting
              + " is "
              + value
              + ". Give "
              + min
              + (max == Integer.MAX_VALUE ? " or more." : " to " + max + "."));
    }
    return value;
  }
}
