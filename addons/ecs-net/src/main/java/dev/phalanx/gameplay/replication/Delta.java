package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the slots in which an entity differs from what a client has of it. They go in
 * groups of up to four neighbours, so that one byte mostly names all the axes of a position.
 *
 * <pre>
 * group   | slots skipped, plus one | the next 3 slots: a bit each | another group follows: 1 bit |
 * </pre>
 */
final class Delta {
  private static final int GROUP = 4;

  private final Layout layout;
  private final @Nullable Quantiser[] quantisers;

  Delta(Layout layout, Terms terms) {
    this.layout = layout;
    quantisers = terms.quantisers;
  }

  /** Returns whether any slot differed. */
  boolean write(Values sent, Values now, FrameWriter out) {
    int count = layout.slots.length;
    int first = nextChange(sent, now, 0);
    if (first == count) {
      out.varint(0);
      return false;
    }
    for (int from = 0; first < count; ) {
      int mask = 0;
      int next = first;
      for (; next < count && next < first + GROUP; next = nextChange(sent, now, next + 1)) {
        mask |= 1 << (next - first);
      }
      // The first slot's bit is always set, so its place is free to say whether more follow.
      out.varint((first - from + 1L) << GROUP | (mask & ~1) | (next < count ? 1 : 0));
      for (; mask != 0; mask &= mask - 1) {
        writeSlot(first + Integer.numberOfTrailingZeros(mask), sent, now, out);
      }
      from = first + GROUP;
      first = next;
    }
    return true;
  }

  void read(Frame in, Values values) throws ProtocolException {
    long limit = ((layout.slots.length + 1L) << GROUP) - 1;
    int from = 0;
    for (boolean hasMore = true; hasMore; ) {
      int group = (int) in.varint("a group of slots", limit);
      if (group == 0 && from == 0) {
        return;
      } else if (group >> GROUP == 0) {
        throw Frame.malformed("a group names no slot");
      }
      int first = from + (group >> GROUP) - 1;
      for (int mask = (group & ((1 << GROUP) - 1)) | 1; mask != 0; mask &= mask - 1) {
        readSlot(first + Integer.numberOfTrailingZeros(mask), in, values);
      }
      from = first + GROUP;
      hasMore = (group & 1) != 0;
    }
  }

  private int nextChange(Values sent, Values now, int from) {
    int slot = from;
    // The fields of a lost type go with it.
    while (slot < layout.slots.length && !(now.differs(sent, slot) && isSendable(slot, now))) {
      slot++;
    }
    return slot;
  }

  private boolean isSendable(int slot, Values values) {
    Layout.Type type = layout.typeAt(slot);
    return type == null || slot == type.first || values.has(type);
  }

  private void writeSlot(int slot, Values sent, Values now, FrameWriter out) {
    Quantiser quantiser = quantisers[slot];
    if (quantiser == null) {
      layout.slots[slot].write(now, out);
    } else {
      quantiser.write(sent.bits[slot], now.bits[slot], out);
    }
  }

  private void readSlot(int slot, Frame in, Values values) throws ProtocolException {
    if (slot >= layout.slots.length) {
      throw Frame.malformed("slot " + slot + " is past the last");
    }
    Layout.Type type = layout.typeAt(slot);
    if (type != null && !isSendable(slot, values)) {
      throw Frame.malformed("it sets a field of " + type.info.name() + ", which the entity lacks");
    }
    Quantiser quantiser = quantisers[slot];
    if (quantiser == null) {
      layout.slots[slot].read(in, values);
    } else {
      values.bits[slot] = quantiser.read(values.bits[slot], in);
    }
    if (type != null && !values.has(type)) {
      values.clear(type);
    }
  }
}
