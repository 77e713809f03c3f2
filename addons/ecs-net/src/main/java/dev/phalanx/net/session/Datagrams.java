package dev.phalanx.net.session;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A port for packets of up to 1,200 bytes, which may be lost, doubled or reordered. Implement it to
 * run a session over something other than UDP. Its methods must not block.
 */
public interface Datagrams extends AutoCloseable {
  /** Returns the address at which others reach it. */
  SocketAddress address();

  /** Sends the remaining bytes, or drops them. The buffer is reused afterwards. */
  void send(ByteBuffer packet, SocketAddress to);

  /**
   * Moves one packet into a buffer, and returns who sent it, or null if none has arrived. One that
   * does not fit is dropped.
   */
  @Nullable SocketAddress receive(ByteBuffer into);

  @Override
  void close();
}
