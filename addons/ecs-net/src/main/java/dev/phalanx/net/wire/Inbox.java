package dev.phalanx.net.wire;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Cuts a link's bytes into frames. It reads only as far ahead as its buffer goes. */
public final class Inbox {
  /** Reads as a link does. */
  public interface Source {
    int read(ByteBuffer into) throws IOException;
  }

  private final Source link;
  // Between calls, its remaining bytes are those not yet handed out.
  private ByteBuffer buffer = Buffers.flip(ByteBuffer.allocate(4096));

  public Inbox(Source link) {
    this.link = link;
  }

  /**
   * Returns the next frame, which is valid until the next call, or null if it is not all here. One
   * that is too long is refused from its length alone.
   */
  public @Nullable Frame next(int maxBytes) throws IOException {
    if (!fill(Integer.BYTES)) {
      return null;
    }
    int length = buffer.getInt(buffer.position());
    if (length < 1 || length > maxBytes) {
      throw Frame.malformed(
          "its length is " + Integer.toUnsignedString(length) + ", not from 1 to " + maxBytes);
    }
    if (!fill(Integer.BYTES + length)) {
      return null;
    }
    Buffers.moveTo(buffer, buffer.position() + Integer.BYTES);
    return new Frame(Buffers.take(buffer, length));
  }

  private boolean fill(int bytes) throws IOException {
    while (buffer.remaining() < bytes) {
      if (buffer.capacity() < bytes) {
        buffer = ByteBuffer.allocate(bytes + bytes / 2).put(buffer);
      } else {
        buffer.compact();
      }
      int read = link.read(buffer);
      Buffers.flip(buffer);
      if (read < 0) {
        throw new EOFException("The other end closed the connection.");
      }
      if (read == 0) {
        return false;
      }
    }
    return true;
  }
}
