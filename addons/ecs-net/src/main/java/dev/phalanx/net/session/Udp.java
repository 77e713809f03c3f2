package dev.phalanx.net.session;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A UDP socket on Netty, with a thread of its own. */
@SuppressWarnings("FutureReturnValueIgnored") // A packet that is not sent is lost like any other.
final class Udp extends SimpleChannelInboundHandler<DatagramPacket> implements Datagrams {
  private static final int MAX_WAITING = 4096;

  private final BlockingQueue<Arrival> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
  private final NioDatagramChannel channel = new NioDatagramChannel();
  private final EventLoopGroup thread =
      new MultiThreadIoEventLoopGroup(
          1, new DefaultThreadFactory("phalanx-udp", true), NioIoHandler.newFactory());

  private Udp() {}

  static Udp open(InetSocketAddress address) throws IOException {
    Udp udp = new Udp();
    ChannelFuture bound =
        new Bootstrap()
            .group(udp.thread)
            .channelFactory((ChannelFactory<Channel>) () -> udp.channel)
            .handler(udp)
            .bind(address);
    if (!bound.awaitUninterruptibly().isSuccess()) {
      udp.close();
      throw new IOException(
          "Could not open UDP on " + address + ": " + bound.cause().getMessage(), bound.cause());
    }
    return udp;
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
    if (packet.content().readableBytes() <= Seal.MAX_PACKET_BYTES) {
      waiting.offer(new Arrival(ByteBufUtil.getBytes(packet.content()), packet.sender()));
    }
  }

  /** An error, such as an unreachable port, concerns one packet and not the socket. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {}

  @Override
  public SocketAddress address() {
    return channel.localAddress();
  }

  @Override
  public void send(ByteBuffer packet, SocketAddress to) {
    if (channel.isWritable()) {
      channel.writeAndFlush(
          new DatagramPacket(Unpooled.copiedBuffer(packet), (InetSocketAddress) to));
    }
  }

  @Override
  public @Nullable SocketAddress receive(ByteBuffer into) {
    Arrival packet = waiting.poll();
    if (packet == null) {
      return null;
    }
    into.put(packet.bytes());
    return packet.from();
  }

  @Override
  public void close() {
    thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
  }
}
