package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.net.wire.Buffers;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/** Reads a bounded number of packets in each update, so that a flood cannot hold the game up. */
final class Port {
  private static final int MAX_PACKETS_PER_UPDATE = 4096;

  final Datagrams datagrams;

  private final ByteBuffer buffer = ByteBuffer.allocate(Seal.MAX_PACKET_BYTES);

  Port(Datagrams datagrams) {
    this.datagrams = requireNonNull(datagrams, "datagrams is null");
  }

  void receive(BiConsumer<byte[], SocketAddress> handler) {
    for (int i = 0; i < MAX_PACKETS_PER_UPDATE; i++) {
      Buffers.moveTo(buffer, 0);
      SocketAddress from = datagrams.receive(buffer);
      if (from == null) {
        return;
      }
      handler.accept(Arrays.copyOf(buffer.array(), buffer.position()), from);
    }
  }

  /** Returns the number of bytes. */
  long send(List<byte[]> bodies, Seal seal, SocketAddress to) {
    long bytes = 0;
    for (byte[] body : bodies) {
      ByteBuffer packet = seal.wrap(body);
      bytes += packet.remaining();
      datagrams.send(packet, to);
    }
    return bytes;
  }
}
