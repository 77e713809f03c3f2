package dev.phalanx.gameplay.replication.tcp;

import dev.phalanx.gameplay.replication.Link;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Sets Netty's channels up. Each listener and each outgoing connection has a thread of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a thread to end.
final class Sockets {
  private static final int CONNECT_TIMEOUT_MILLIS = 10_000;
  // Left alone, the system would hold megabytes of stale state for a slow client.
  private static final int SEND_BUFFER_BYTES = 64 * 1024;

  private Sockets() {}

  static Channel listen(InetSocketAddress address, Consumer<Link> acceptor) throws IOException {
    EventLoopGroup thread = newThread();
    ServerBootstrap bootstrap =
        new ServerBootstrap()
            .group(thread)
            .channel(NioServerSocketChannel.class)
            .childHandler(linking(acceptor));
    return await(bootstrap.bind(address), thread, "listen on " + address);
  }

  static Link connect(InetSocketAddress address) throws IOException {
    EventLoopGroup thread = newThread();
    Queue<Link> made = new ConcurrentLinkedQueue<>();
    Bootstrap bootstrap =
        new Bootstrap()
            .group(thread)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_TIMEOUT_MILLIS)
            .handler(linking(made::add));
    Channel channel = await(bootstrap.connect(address), thread, "connect to " + address);
    channel.closeFuture().addListener(closed -> stop(thread));
    return made.remove();
  }

  static Future<?> stop(EventLoopGroup thread) {
    return thread.shutdownGracefully(0, 1, TimeUnit.SECONDS);
  }

  private static ChannelInitializer<SocketChannel> linking(Consumer<Link> receiver) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(SocketChannel channel) {
        channel
            .config()
            .setTcpNoDelay(true)
            .setKeepAlive(true)
            .setSendBufferSize(SEND_BUFFER_BYTES);
        TcpLink link = new TcpLink(channel);
        channel.pipeline().addLast(link);
        receiver.accept(link);
      }
    };
  }

  private static EventLoopGroup newThread() {
    return new MultiThreadIoEventLoopGroup(
        1, new DefaultThreadFactory("phalanx-tcp", true), NioIoHandler.newFactory());
  }

  private static Channel await(ChannelFuture opening, EventLoopGroup thread, String aim)
      throws IOException {
    if (!opening.awaitUninterruptibly().isSuccess()) {
      stop(thread);
      throw new IOException(
          "Could not " + aim + ": " + opening.cause().getMessage(), opening.cause());
    }
    return opening.channel();
  }
}
