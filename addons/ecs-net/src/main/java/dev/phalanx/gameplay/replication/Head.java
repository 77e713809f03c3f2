package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;

/**
 * What a state frame says before its records, mostly as differences from the frame before.
 *
 * @param micros the time of the server's world
 * @param viewer a network id
 * @param handled how many of the client's signals the server has handled
 */
record Head(long tick, long micros, long viewer, long handled) {
  static final Head ZERO = new Head(0, 0, 0, 0);

  static Head read(Head before, Frame in) throws ProtocolException {
    return new Head(
        before.tick + in.signed(),
        before.micros + in.signed(),
        in.varint(),
        before.handled + in.varint("the count of handled signals", Integer.MAX_VALUE));
  }

  void write(Head before, FrameWriter out) {
    out.signed(tick - before.tick).signed(micros - before.micros);
    out.varint(viewer).varint(handled - before.handled);
  }

  double seconds() {
    return micros / 1e6;
  }
}
