package dev.phalanx.gameplay.replication;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entity's replicated state, by slot. The slots of a type that it lacks are zero and null. */
final class Values {
  private static final @Nullable Object[] NO_OBJECTS = {};

  final long[] bits;

  /** Empty if no slot is a string or a collection. */
  final @Nullable Object[] objects;

  Values(Layout layout) {
    bits = new long[layout.slots.length];
    objects = layout.hasObjects ? new Object[bits.length] : NO_OBJECTS;
  }

  boolean has(Layout.Type type) {
    return bits[type.first] != 0;
  }

  boolean differs(Values other, int slot) {
    return bits[slot] != other.bits[slot]
        || (objects.length != 0 && !Objects.equals(objects[slot], other.objects[slot]));
  }

  void clear(Layout.Type type) {
    Arrays.fill(bits, type.first, type.end, 0);
    if (objects.length != 0) {
      Arrays.fill(objects, type.first, type.end, null);
    }
  }

  void copyFrom(Values other) {
    System.arraycopy(other.bits, 0, bits, 0, bits.length);
    System.arraycopy(other.objects, 0, objects, 0, objects.length);
  }
}
