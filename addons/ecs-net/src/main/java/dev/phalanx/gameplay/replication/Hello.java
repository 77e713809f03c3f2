package dev.phalanx.gameplay.replication;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A client's first frame: the protocol's version, a token, and the types that it expects. */
final class Hello {
  private static final int MAX_DIFFERENCES = 20;

  private Hello() {}

  static ByteBuffer write(byte[] token, Map<String, String> description) {
    FrameWriter out = new FrameWriter().begin(Protocol.HELLO);
    out.int32(Protocol.MAGIC).varint(Protocol.VERSION).bytes(token);
    description.forEach((name, what) -> out.string(name).string(what));
    return out.end();
  }

  /** Returns the token, or throws with the reason why the client does not fit the server. */
  static byte[] read(Frame in, Map<String, String> server) throws ProtocolException {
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
    Map<String, String> client = new TreeMap<>();
    while (in.hasMore()) {
      client.put(in.string(Protocol.MAX_HELLO_BYTES), in.string(Protocol.MAX_HELLO_BYTES));
    }
    if (!client.equals(server)) {
      throw new ProtocolException(
          "The replicated types differ: " + difference(server, client) + ".");
    }
    return token;
  }

  private static String difference(Map<String, String> server, Map<String, String> client) {
    Set<String> names = new TreeSet<>(server.keySet());
    names.addAll(client.keySet());
    names.removeIf(name -> Objects.equals(server.get(name), client.get(name)));
    String shown =
        names.stream()
            .limit(MAX_DIFFERENCES)
            .map(
                name ->
                    name
                        + " is "
                        + server.getOrDefault(name, "absent")
                        + " on the server and "
                        + client.getOrDefault(name, "absent")
                        + " on the client")
            .collect(Collectors.joining("; "));
    int more = names.size() - MAX_DIFFERENCES;
    return more > 0 ? shown + "; and " + more + " more" : shown;
  }
}
