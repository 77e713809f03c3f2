package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;

/** Writes and reads the slots in which an entity differs from what a client has of it. */
final class Delta {
  private Delta() {}

  /** Returns whether any slot differed. */
  static boolean write(Layout layout, Values sent, Values now, FrameWriter out) {
    int start = out.size();
    for (Layout.Type type : layout.types) {
      // The fields of a lost type go with it.
      int end = now.has(type) ? type.end : type.first + 1;
      for (int slot = type.first; slot < end; slot++) {
        if (now.differs(sent, slot)) {
          layout.slots[slot].write(now, out.varint(slot + 1));
        }
      }
    }
    boolean differed = out.size() > start;
    out.varint(0);
    return differed;
  }

  static void read(Layout layout, Frame in, Values values) throws ProtocolException {
    int typeIndex = 0;
    int previous = -1;
    for (int slot = nextSlot(layout, in); slot >= 0; slot = nextSlot(layout, in)) {
      if (slot <= previous) {
        throw Frame.malformed("slot " + slot + " follows slot " + previous);
      }
      previous = slot;
      while (slot >= layout.types[typeIndex].end) {
        typeIndex++;
      }
      Layout.Type type = layout.types[typeIndex];
      if (slot != type.first && !values.has(type)) {
        throw Frame.malformed(
            "it sets a field of " + type.info.name() + ", which the entity lacks");
      }
      layout.slots[slot].read(in, values);
      if (!values.has(type)) {
        values.clear(type);
      }
    }
  }

  private static int nextSlot(Layout layout, Frame in) throws ProtocolException {
    return (int) in.varint("a slot, plus one,", layout.slots.length) - 1;
  }
}
