package dev.phalanx.gameplay.replication;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;

/**
 * The constants of the wire format, which docs/replication.md describes.
 *
 * <pre>
 * frame   | length of the rest: 4 bytes | kind: 1 byte | body |
 * record  | network id, then 2 bits of operation: a varint | (slot + 1, value)... | 0 |
 * </pre>
 */
final class Protocol {
  static final int MAGIC = 0x50585250; // PXRP
  static final int VERSION = 1;

  static final int HELLO = 1;
  static final int MESSAGE = 2;
  static final int STATE = 3;
  static final int GOODBYE = 4;

  static final int ADD = 0;
  static final int MODIFY = 1;
  static final int REMOVE = 2;
  static final int OPERATION_BITS = 2;

  static final int MAX_STATE_BYTES = 1 << 20;
  static final int MAX_HELLO_BYTES = 1 << 16;
  static final int MAX_MESSAGE_BYTES = 1024;
  static final int MAX_STRING_CHARS = 1024;
  static final int MAX_COLLECTION_ITEMS = 4096;
  static final int MAX_COLLECTION_BYTES = 1 << 14;
  static final int MAX_REASON_CHARS = 4096;

  static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private Protocol() {}

  static byte[] checkSize(String what, byte[] bytes) {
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

  static Duration checkTimeout(Duration timeout) {
    if (timeout.isNegative() || timeout.isZero()) {
      throw new IllegalArgumentException("The timeout is " + timeout + ". Give a positive one.");
    }
    return timeout;
  }

  static boolean hasPassed(Duration timeout, long sinceNanos) {
    return Duration.ofNanos(System.nanoTime() - sinceNanos).compareTo(timeout) > 0;
  }

  /** Cuts a reason to its limit, and takes out what could forge a line in a log. */
  static String printable(String reason) {
    return reason
        .substring(0, Math.min(reason.length(), MAX_REASON_CHARS))
        .replaceAll("\\p{Cc}", " ");
  }

  static String reasonOf(IOException failure) {
    return failure instanceof ProtocolException || failure instanceof EOFException
        ? String.valueOf(failure.getMessage())
        : "The link failed: " + failure;
  }
}
