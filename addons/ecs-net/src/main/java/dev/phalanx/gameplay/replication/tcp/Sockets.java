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
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** Sets Netty's channels up. Each listener and each outgoing connection has a thread of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a thread to end.
final class Sockets {
  private static final int CONNECT_TIMEOUT_MILLIS = 10_000;
  // Left alone, the system would hold megabytes of stale state for a slow client.
  private static final int SEND_BUFFER_BYTES = 64 * 1024;

  private Sockets() {}

  static Channel listen(
      InetSocketAddress address, @Nullable SSLContext tls, Consumer<TcpLink> acceptor)
      throws IOException {
    Supplier<@Nullable SSLEngine> engines = () -> tls == null ? null : serverEngine(tls);
    EventLoopGroup thread = newThread();
    ServerBootstrap bootstrap =
        new ServerBootstrap()
            .group(thread)
            .channel(NioServerSocketChannel.class)
            .childHandler(linking(engines, acceptor));
    ChannelFuture bound = bootstrap.bind(address);
    await(bound, thread, "listen on " + address);
    return bound.channel();
  }

  static Link connect(InetSocketAddress address, @Nullable SSLContext tls) throws IOException {
    SSLEngine engine = tls == null ? null : clientEngine(tls, address);
    EventLoopGroup thread = newThread();
    Queue<TcpLink> made = new ConcurrentLinkedQueue<>();
    Bootstrap bootstrap =
        new Bootstrap()
            .group(thread)
            .channel(NioSocketChannel.class)
            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_TIMEOUT_MILLIS)
            .handler(linking(() -> engine, made::add));
    ChannelFuture connected = bootstrap.connect(address);
    await(connected, thread, "connect to " + address);
    TcpLink link = made.remove();
    await(link.secured, thread, "set up TLS with " + address);
    connected.channel().closeFuture().addListener(closed -> stop(thread));
    return link;
  }

  static Future<?> stop(EventLoopGroup thread) {
    return thread.shutdownGracefully(0, 1, TimeUnit.SECONDS);
  }

  private static SSLEngine serverEngine(SSLContext tls) {
    SSLEngine engine = tls.createSSLEngine();
    engine.setUseClientMode(false);
    return engine;
  }

  private static SSLEngine clientEngine(SSLContext tls, InetSocketAddress server) {
    SSLEngine engine = tls.createSSLEngine(server.getHostString(), server.getPort());
    engine.setUseClientMode(true);
    // Left alone, an engine takes any trusted certificate, whoever it was made out to.
    SSLParameters parameters = engine.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    engine.setSSLParameters(parameters);
    return engine;
  }

  private static ChannelInitializer<SocketChannel> linking(
      Supplier<@Nullable SSLEngine> engines, Consumer<TcpLink> receiver) {
    return new ChannelInitializer<>() {
      @Override
      protected void initChannel(SocketChannel channel) {
        channel
            .config()
            .setTcpNoDelay(true)
            .setKeepAlive(true)
            .setSendBufferSize(SEND_BUFFER_BYTES);
        SSLEngine engine = engines.get();
        Future<?> secured = channel.newSucceededFuture();
        if (engine != null) {
          SslHandler tls = new SslHandler(engine);
          channel.pipeline().addLast(tls);
          secured = tls.handshakeFuture();
        }
        TcpLink link = new TcpLink(channel, secured);
        channel.pipeline().addLast(link);
        receiver.accept(link);
      }
    };
  }

  private static EventLoopGroup newThread() {
    return new MultiThreadIoEventLoopGroup(
        1, new DefaultThreadFactory("phalanx-tcp", true), NioIoHandler.newFactory());
  }

  private static void await(Future<?> opening, EventLoopGroup thread, String aim)
      throws IOException {
    if (!opening.awaitUninterruptibly().isSuccess()) {
      stop(thread);
      throw new IOException(
          "Could not " + aim + ": " + opening.cause().getMessage(), opening.cause());
    }
  }
}
