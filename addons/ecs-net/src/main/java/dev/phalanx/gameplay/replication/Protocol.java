package dev.phalanx.gameplay.replication;

import java.time.Duration;

/**
 * The constants of the wire format, which docs/replication-format.md describes.
 *
 * <pre>
 * frame   | length of the rest: 4 bytes | kind: 1 byte | body |
 * record  | network id, then 3 bits of operation: a varint | what the operation needs |
 * </pre>
 */
final class Protocol {
  static final int MAGIC = 0x50585250; // PXRP
  static final int VERSION = 2;

  static final int HELLO = 1;
  static final int MESSAGE = 2;
  static final int STATE = 3;
  static final int GOODBYE = 4;
  static final int HEARTBEAT = 5;
  static final int CLIENT_SIGNAL = 6;

  static final int ADD = 0;
  static final int MODIFY = 1;
  static final int REMOVE = 2;
  static final int RESUME = 3;
  static final int SIGNAL = 4;
  static final int OPERATION_BITS = 3;

  static final int MAX_STATE_BYTES = 1 << 20;
  static final int MAX_HELLO_BYTES = 1 << 16;
  static final int MAX_SERVER_SIGNAL_BYTES = 1 << 14;
  static final int MAX_BEAT_MILLIS = 1000;
  static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(30);

  private Protocol() {}
}
