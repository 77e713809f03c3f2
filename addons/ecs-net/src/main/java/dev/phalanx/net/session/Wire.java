package dev.phalanx.net.session;

import dev.phalanx.net.wire.Descriptions;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;
import java.util.Map;

/** The constants of a session's frames, which docs/session-format.md describes. */
final class Wire {
  static final int MAGIC = 0x50585345; // PXSE
  static final int VERSION = 1;

  static final int HELLO = 1;
  static final int WELCOME = 2;
  static final int PIECE = 3;
  static final int STATE = 4;
  static final int READY = 5;
  static final int SEAT = 6;
  static final int HASH = 7;
  static final int AGREED = 8;
  static final int MISMATCH = 9;
  static final int HEALED = 10;
  static final int PACKET = 11;
  static final int GOODBYE = 12;

  /** Only in a recording. */
  static final int TICK = 13;

  static final int MAX_HELLO_BYTES = 1 << 18;
  static final int MAX_FRAME_BYTES = 1 << 15;
  static final int MAX_STATE_BYTES = 1 << 30;
  static final long MAX_TICK = 1L << 48;

  private Wire() {}

  /** Starts a frame. Unlike {@link FrameWriter#end}'s, its bytes may be kept. */
  static FrameWriter frame(int kind) {
    return new FrameWriter().begin(kind);
  }

  static long tick(Frame in) throws ProtocolException {
    return in.varint("a tick", MAX_TICK);
  }

  static FrameWriter hello() {
    return frame(HELLO).int32(MAGIC).varint(VERSION);
  }

  /** Reads what {@link #hello} wrote. */
  static void checkHello(Frame in, String theirs, String ours) throws ProtocolException {
    in.expectKind(HELLO);
    if (in.int32() != MAGIC) {
      throw new ProtocolException("The " + theirs + " is not of a Phalanx session.");
    }
    long version = in.varint();
    if (version != VERSION) {
      throw new ProtocolException(
          "The "
              + theirs
              + " has version "
              + version
              + " of the session protocol, and the "
              + ours
              + " version "
              + VERSION
              + ". Use one version of Phalanx for both.");
    }
  }

  /** Reads the rest of a hello, and throws with what differs. */
  static void checkGame(Frame in, Map<String, String> own, String theirs, String ours)
      throws ProtocolException {
    Map<String, String> other = Descriptions.read(in);
    if (!other.equals(own)) {
      throw new ProtocolException(
          "The games differ: " + Descriptions.difference(own, ours, other, theirs) + ".");
    }
  }
}
