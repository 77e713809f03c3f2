package dev.phalanx.gameplay.replication.tcp;

import static java.util.Objects.requireNonNull;

import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.gameplay.replication.ReplicationServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Opens TCP connections for replication. They are not encrypted. */
public final class Tcp {
  private Tcp() {}

  /** Listens on the loopback address, so only this machine can connect. Port 0 picks a free one. */
  public static TcpListener listen(ReplicationServer server, int port) throws IOException {
    return listen(server, loopback(port));
  }

  /** Listens on an address, and hands each connection to the server. */
  public static TcpListener listen(ReplicationServer server, InetSocketAddress address)
      throws IOException {
    return new TcpListener(
        requireNonNull(server, "server is null"), requireNonNull(address, "address is null"));
  }

  /** Connects to a server on this machine. */
  public static Link connect(int port) throws IOException {
    return connect(loopback(port));
  }

  /** Connects to a server, waiting for up to ten seconds. The link has a thread until it closes. */
  public static Link connect(InetSocketAddress address) throws IOException {
    return Sockets.connect(requireNonNull(address, "address is null"));
  }

  private static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }
}
