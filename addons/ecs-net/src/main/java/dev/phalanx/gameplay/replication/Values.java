package dev.phalanx.gameplay.replication;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entity's replicated state, by slot. The slots of a type that it lacks are zero and null. */
final class Values {
  private static final @Nullable String[] NO_STRINGS = {};

  final long[] bits;

  /** Empty if no slot is a string. */
  final @Nullable String[] strings;

  Values(Layout layout) {
    bits = new long[layout.slots.length];
    strings = layout.hasStrings ? new String[bits.length] : NO_STRINGS;
  }

  boolean has(Layout.Type type) {
    return bits[type.first] != 0;
  }

  boolean differs(Values other, int slot) {
    return bits[slot] != other.bits[slot]
        || (strings.length != 0 && !Objects.equals(strings[slot], other.strings[slot]));
  }

  void clear(Layout.Type type) {
    Arrays.fill(bits, type.first, type.end, 0);
    if (strings.length != 0) {
      Arrays.fill(strings, type.first, type.end, null);
    }
  }

  void copyFrom(Values other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
    System.arraycopy(other.strings, 0, strings, 0, strings.length);
  }
}
