package dev.phalanx.gameplay.replication.tcp;

import dev.phalanx.gameplay.replication.ReplicationServer;
import io.netty.channel.Channel;
import java.io.IOException;
import java.net.InetSocketAddress;

/** A listening socket, and the one thread that serves it and its connections. */
public final class TcpListener implements AutoCloseable {
  private final Channel channel;
  private final InetSocketAddress address;

  TcpListener(ReplicationServer server, InetSocketAddress wanted) throws IOException {
    channel = Sockets.listen(wanted, server::accept);
    address = (InetSocketAddress) channel.localAddress();
  }

  /** Returns the address that it is bound to, with the port that was picked. */
  public InetSocketAddress address() {
    return address;
  }

  /**
   * Frees the port and cuts its connections. Close the server first, for clients to be told why.
   */
  @Override
  public void close() {
    if (!channel.eventLoop().isShuttingDown()) {
      // This waits behind the writes that were asked for, which a shutdown would overtake.
      channel.close().awaitUninterruptibly();
      Sockets.stop(channel.eventLoop().parent()).awaitUninterruptibly();
    }
  }
}
