package dev.phalanx.gameplay.replication;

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
  static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private Protocol() {}

  static boolean hasPassed(Duration timeout, long sinceNanos) {
    return Duration.ofNanos(System.nanoTime() - sinceNanos).compareTo(timeout) > 0;
  }
}
