package dev.phalanx.gameplay.replication;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A collection as it goes on the wire, with network ids for its entities. It never changes, and
 * equal bytes are an equal value.
 */
final class Packed {
  final byte[] bytes;
  final long[] ids;

  Packed(byte[] bytes, long[] ids) {
    this.bytes = bytes;
    this.ids = ids;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Packed that && Arrays.equals(bytes, that.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }
}
