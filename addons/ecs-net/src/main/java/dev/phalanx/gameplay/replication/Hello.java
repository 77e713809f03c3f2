package dev.phalanx.gameplay.replication;

import dev.phalanx.net.wire.Descriptions;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.Map;

/** A client's first frame: the protocol's version, its wishes, and the types that it expects. */
final class Hello {
  final byte[] token;

  /** How often the client wants to hear from the server. */
  final int beatMillis;

  Hello(byte[] token, int beatMillis) {
    this.token = token;
    this.beatMillis = beatMillis;
  }

  ByteBuffer write(Map<String, String> description) {
    FrameWriter out = new FrameWriter().begin(Protocol.HELLO);
    out.int32(Protocol.MAGIC).varint(Protocol.VERSION).bytes(token).varint(beatMillis);
    return Descriptions.write(description, out).end();
  }

  /** Throws with the reason why the client does not fit the server. */
  static Hello read(Frame in, Map<String, String> server) throws ProtocolException {
    in.expectKind(Protocol.HELLO);
    if (in.int32() != Protocol.MAGIC) {
      throw Frame.malformed("it is not the hello of a Phalanx client");
    }
    long version = in.varint();
    if (version != Protocol.VERSION) {
      throw new ProtocolException(
          "The client speaks version "
              + version
              + " of the protocol, and the server version "
              + Protocol.VERSION
              + ". Use one version of Phalanx on both.");
    }
    byte[] token = in.bytes();
    int beatMillis = (int) in.varint("the time between heartbeats", Protocol.MAX_BEAT_MILLIS);
    Map<String, String> client = Descriptions.read(in);
    if (!client.equals(server)) {
      throw new ProtocolException(
          "The replicated types differ: "
              + Descriptions.difference(server, "server", client, "client")
              + ".");
    }
    return new Hello(token, beatMillis);
  }
}
