package dev.phalanx.internal.image;

/** The CRC-32C checksum, which Android 8 lacks. It takes eight bytes at a time. */
final class Crc32c {
  // Castagnoli's, with its bits reversed.
  private static final int POLYNOMIAL = 0x82F63B78;

  // At 256 * n + b: what the byte b comes to when n zero bytes follow it.
  private static final int[] TABLE = new int[8 * 256];

  static {
    for (int i = 0; i < TABLE.length; i++) {
      int remainder = i < 256 ? i : TABLE[i - 256];
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        remainder = (remainder >>> 1) ^ (-(remainder & 1) & POLYNOMIAL);
      }
      TABLE[i] = remainder;
    }
  }

  private int state = -1;

  /** Adds the start of an array. */
  void update(byte[] bytes, int length) {
    int crc = state;
    int at = 0;
    for (; at <= length - 8; at += 8) {
      crc =
          entry(7, bytes[at] ^ crc)
              ^ entry(6, bytes[at + 1] ^ (crc >>> 8))
              ^ entry(5, bytes[at + 2] ^ (crc >>> 16))
              ^ entry(4, bytes[at + 3] ^ (crc >>> 24))
              ^ (entry(3, bytes[at + 4])
                  ^ entry(2, bytes[at + 5])
                  ^ entry(1, bytes[at + 6])
                  ^ entry(0, bytes[at + 7]));
    }
    for (; at < length; at++) {
      crc = (crc >>> 8) ^ entry(0, bytes[at] ^ crc);
    }
    state = crc;
  }

  int value() {
    return ~state;
  }

  private static int entry(int zeros, int lowByte) {
    return TABLE[256 * zeros + (lowByte & 0xFF)];
  }
}
