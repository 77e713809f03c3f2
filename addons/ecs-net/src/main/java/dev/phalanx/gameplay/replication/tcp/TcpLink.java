package dev.phalanx.gameplay.replication.tcp;

import dev.phalanx.gameplay.replication.Link;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.concurrent.Future;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries bytes between Netty's thread and the game's. Both ways are bounded: it stops reading
 * while the game has much left to take, and is not writable above Netty's high water mark.
 */
@SuppressWarnings(
    "FutureReturnValueIgnored") // A failed write closes the channel, which read tells.
final class TcpLink extends SimpleChannelInboundHandler<ByteBuf> implements Link {
  private static final int MAX_WAITING_BYTES = 256 * 1024;
  // What a piece costs beyond its bytes, so that a trickle of single bytes is bounded as tightly.
  private static final int PIECE_OVERHEAD = 96;
  private static final int LINGER_SECONDS = 2;

  final SocketChannel channel;

  /** Done once the handshake of TLS is, if there is one. */
  final Future<?> secured;

  private final Queue<ByteBuffer> waiting = new ArrayDeque<>();
  private int waitingBytes;
  private boolean isClosed;
  private boolean isAtEnd;
  private @Nullable Throwable failure;

  TcpLink(SocketChannel channel, Future<?> secured) {
    this.channel = channel;
    this.secured = secured;
  }

  @Override
  protected synchronized void channelRead0(ChannelHandlerContext context, ByteBuf bytes) {
    if (!isClosed) {
      ByteBuffer piece = ByteBuffer.allocate(bytes.readableBytes());
      bytes.readBytes(piece);
      ((Buffer) piece).flip();
      waiting.add(piece);
      waitingBytes += piece.capacity() + PIECE_OVERHEAD;
      throttle();
    }
  }

  @Override
  public synchronized void channelInactive(ChannelHandlerContext context) {
    isAtEnd = true;
  }

  @Override
  public synchronized void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    failure = cause;
    context.close();
  }

  @Override
  public synchronized int read(ByteBuffer into) throws IOException {
    if (waiting.isEmpty() && isAtEnd) {
      if (failure != null) {
        throw new IOException(failure.getMessage(), failure);
      }
      return -1;
    }
    int start = into.position();
    while (!waiting.isEmpty() && into.hasRemaining()) {
      ByteBuffer piece = waiting.element();
      int count = Math.min(piece.remaining(), into.remaining());
      int end = piece.limit();
      ((Buffer) piece).limit(piece.position() + count);
      into.put(piece);
      ((Buffer) piece).limit(end);
      if (!piece.hasRemaining()) {
        waitingBytes -= waiting.remove().capacity() + PIECE_OVERHEAD;
      }
    }
    throttle();
    return into.position() - start;
  }

  @Override
  public boolean isWritable() {
    return channel.isWritable();
  }

  @Override
  public void write(ByteBuffer bytes) {
    byte[] copy = new byte[bytes.remaining()];
    bytes.get(copy);
    ifOpen(() -> channel.writeAndFlush(Unpooled.wrappedBuffer(copy)));
  }

  @Override
  public @Nullable SocketAddress remoteAddress() {
    return channel.remoteAddress();
  }

  /**
   * Closes its own half, and gives the other end a moment to close the rest. Closing both at once
   * with bytes unread would reset the connection, and lose the reason that was just written.
   */
  @Override
  public synchronized void close() {
    if (!isClosed) {
      isClosed = true;
      waiting.clear();
      waitingBytes = 0;
      throttle();
      ifOpen(
          () -> {
            channel
                .writeAndFlush(Unpooled.EMPTY_BUFFER)
                .addListener(sent -> channel.shutdownOutput());
            channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
          });
    }
  }

  private void throttle() {
    boolean hasRoom = waitingBytes < MAX_WAITING_BYTES;
    if (hasRoom != channel.config().isAutoRead()) {
      ifOpen(() -> channel.config().setAutoRead(hasRoom));
    }
  }

  /** Makes a call that Netty hands to its thread, unless that has ended with the channel. */
  private void ifOpen(Runnable call) {
    try {
      if (channel.isOpen()) {
        call.run();
      }
    } catch (RejectedExecutionException ended) {
      // The channel closed just now, which read tells.
    }
  }
}
