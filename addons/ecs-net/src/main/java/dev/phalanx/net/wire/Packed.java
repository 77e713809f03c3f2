package dev.phalanx.net.wire;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A collection as it goes on the wire, with network ids for its entities. It never changes, and
 * equal bytes are an equal value.
 */
public final class Packed {
  public final byte[] bytes;
  public final long[] ids;

  public Packed(byte[] bytes, long[] ids) {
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
