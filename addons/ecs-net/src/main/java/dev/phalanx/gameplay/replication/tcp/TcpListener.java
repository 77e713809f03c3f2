package dev.phalanx.gameplay.replication.tcp;

import static java.util.Objects.requireNonNull;

import dev.phalanx.gameplay.replication.Link;
import io.netty.channel.Channel;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** A listening socket, and the one thread that serves it and its connections. */
public final class TcpListener implements AutoCloseable {
  private final Set<TcpLink> links = Collections.newSetFromMap(new ConcurrentHashMap<>());
  private final Channel channel;
  private final InetSocketAddress address;

  TcpListener(Consumer<Link> acceptor, InetSocketAddress wanted, @Nullable SSLContext tls)
      throws IOException {
    requireNonNull(acceptor, "acceptor is null");
    channel =
        Sockets.listen(
            requireNonNull(wanted, "address is null"),
            tls,
            link -> {
              links.add(link);
              link.channel.closeFuture().addListener(closed -> links.remove(link));
              acceptor.accept(link);
            });
    address = (InetSocketAddress) channel.localAddress();
  }

  /** Returns the address that it is bound to, with the port that was picked. */
  public InetSocketAddress address() {
    return address;
  }

  /**
   * Frees the port and ends its connections, waiting for up to two seconds until what was written
   * has been taken. Close the server first, for clients to be told why.
   */
  @Override
  public void close() {
    if (!channel.eventLoop().isShuttingDown()) {

      channel.close().awaitUninterruptibly();
      // Stopping the thread would reset each connection with bytes unread, and lose its goodbye.
      links.forEach(TcpLink::close);
      links.forEach(link -> link.channel.closeFuture().awaitUninterruptibly());
      Sockets.stop(channel.eventLoop().parent()).awaitUninterruptibly();
    }
  }
}
