package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;
import org.jspecify.annotations.Nullable;

/** The server's settings that a client must know. They open its first state frame. */
final class Terms {
  /** How often the server wants to hear from the client. */
  final int beatMillis;

  /** By slot, with null for one that is sent exactly. */
  final @Nullable Quantiser[] quantisers;

  Terms(int beatMillis, @Nullable Quantiser[] quantisers) {
    this.beatMillis = beatMillis;
    this.quantisers = quantisers;
  }

  static Terms read(Frame in, Layout layout) throws ProtocolException {
    int beatMillis = (int) in.varint("the time between heartbeats", Protocol.MAX_BEAT_MILLIS);
    @Nullable Quantiser[] quantisers = new Quantiser[layout.slots.length];
    while (true) {
      int slot = (int) in.varint("a slot, plus one,", quantisers.length) - 1;
      if (slot < 0) {
        return new Terms(beatMillis, quantisers);
      } else if (!layout.slots[slot].isReal()) {
        throw Frame.malformed("it quantises " + layout.slots[slot].name + ", which is no float");
      }
      int biased = (int) in.varint("the exponent of a step", 2 * Quantiser.MAX_EXPONENT);
      quantisers[slot] = new Quantiser(layout.slots[slot], biased - Quantiser.MAX_EXPONENT);
    }
  }

  void write(FrameWriter out) {
    out.varint(beatMillis);
    for (int slot = 0; slot < quantisers.length; slot++) {
      Quantiser quantiser = quantisers[slot];
      if (quantiser != null) {
        out.varint(slot + 1).varint(quantiser.exponent + Quantiser.MAX_EXPONENT);
      }
    }
    out.varint(0);
  }
}
