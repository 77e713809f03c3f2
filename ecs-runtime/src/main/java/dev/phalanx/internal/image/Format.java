package dev.phalanx.internal.image;

import dev.phalanx.spi.Kind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** The constants of the file format, which docs/snapshot-format.md describes. */
final class Format {
  static final int VERSION = 2;
  static final int MAX_BLOCK = 1 << 16;

  /** The most levels of parts below a field. */
  static final int MAX_DEPTH = 16;

  /** The length that stands for null. */
  static final int NULL = -1;

  /** By code. */
  static final List<Kind> KINDS =
      List.of(
          Kind.FRAGMENT,
          Kind.TAG,
          Kind.SPARSE_TAG,
          Kind.CONSTANT_SHARED,
          Kind.MUTABLE_SHARED,
          Kind.CHUNK,
          Kind.SIGNAL,
          Kind.STATE);

  /** The code of a fragment that is sparse. */
  static final int SPARSE_FRAGMENT = KINDS.size();

  private Format() {}

  static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
