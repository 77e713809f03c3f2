package dev.phalanx.gameplay.replication;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * One end of a reliable, ordered stream of bytes, which is all that a transport provides. Its
 * methods must not block. An {@link IOException} ends the connection, with its message as the
 * reason. An unchecked exception ends it too, and is passed on to the game.
 */
public interface Link extends AutoCloseable {
  /**
   * Moves bytes that have arrived into a buffer, as many as fit. They may be cut up anywhere.
   *
   * @return their number, which may be 0, or -1 once the other end has closed and all are read
   */
  int read(ByteBuffer into) throws IOException;

  /** Returns whether the other end keeps up. While it does not, nothing is written. */
  boolean isWritable();

  /** Sends all the remaining bytes. The buffer is reused afterwards, so copy what must wait. */
  void write(ByteBuffer bytes) throws IOException;

  /** Returns the address of the other end, if there is such a thing. */
  default @Nullable SocketAddress remoteAddress() {
    return null;
  }

  /** Closes the stream, after what was written if it can. */
  @Override
  void close();
}
