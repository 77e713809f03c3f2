package dev.phalanx.net.session;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One player's input in one tick, with the bytes that all peers make it from. */
final class Input<I> {
  /** Null for an empty seat. */
  final @Nullable I value;

  /** Their number plus one and then the bytes, or a zero for an empty seat. */
  final byte[] encoded;

  Input(@Nullable I value, byte[] encoded) {
    this.value = value;
    this.encoded = encoded;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Input<?> that && Arrays.equals(encoded, that.encoded);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(encoded);
  }
}
