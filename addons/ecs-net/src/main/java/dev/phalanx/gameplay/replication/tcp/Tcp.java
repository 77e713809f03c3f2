package dev.phalanx.gameplay.replication.tcp;

import static java.util.Objects.requireNonNull;

import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.gameplay.replication.ReplicationServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;

/**
 * Opens TCP connections for replication and sessions. Only those given an {@link SSLContext} are
 * encrypted.
 */
public final class Tcp {
  private Tcp() {}

  /** Listens on the loopback address, so only this machine can connect. Port 0 picks a free one. */
  public static TcpListener listen(ReplicationServer server, int port) throws IOException {
    return listen(server, loopback(port));
  }

  /** Listens on an address, and hands each connection to the server. */
  public static TcpListener listen(ReplicationServer server, InetSocketAddress address)
      throws IOException {
    return listen(requireNonNull(server, "server is null")::accept, address);
  }

  /** Listens on an address, and hands each connection to an acceptor, on another thread. */
  public static TcpListener listen(Consumer<Link> acceptor, InetSocketAddress address)
      throws IOException {
    return new TcpListener(acceptor, address, null);
  }

  /** Does the same with TLS. The context holds the server's key and certificate. */
  public static TcpListener listen(
      Consumer<Link> acceptor, InetSocketAddress address, SSLContext tls) throws IOException {
    return new TcpListener(acceptor, address, requireNonNull(tls, "tls is null"));
  }

  /** Connects to a server on this machine. */
  public static Link connect(int port) throws IOException {
    return connect(loopback(port));
  }

  /** Connects to a server, waiting for up to ten seconds. The link has a thread until it closes. */
  public static Link connect(InetSocketAddress address) throws IOException {
    return Sockets.connect(requireNonNull(address, "address is null"), null);
  }

  /**
   * Does the same with TLS, and waits for up to ten seconds more for the handshake.
   *
   * @throws IOException also if the context does not trust the server's certificate, or that is not
   *     for the address's host name
   */
  public static Link connect(InetSocketAddress address, SSLContext tls) throws IOException {
    return Sockets.connect(
        requireNonNull(address, "address is null"), requireNonNull(tls, "tls is null"));
  }

  private static InetSocketAddress loopback(int port) {
    return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
  }
}
