package dev.phalanx.net.wire;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Builds one frame at a time, in a buffer that grows. */
public final class FrameWriter {
  private ByteBuffer buffer = ByteBuffer.allocate(256);

  public FrameWriter begin(int kind) {
    ((Buffer) buffer).clear();
    buffer.putInt(0).put((byte) kind);
    return this;
  }

  /** Returns the whole frame, which is valid until the next {@link #begin}. */
  public ByteBuffer end() {
    return Buffers.flip(buffer.putInt(0, size() - Integer.BYTES));
  }

  public int size() {
    return buffer.position();
  }

  /** Returns a copy of what has been written. */
  public byte[] toBytes() {
    byte[] bytes = new byte[size()];
    Buffers.moveTo(buffer, 0);
    buffer.get(bytes);
    return bytes;
  }

  public void truncate(int size) {
    Buffers.moveTo(buffer, size);
  }

  public FrameWriter varint(long value) {
    makeRoom(10);
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      buffer.put((byte) (rest | 0x80));
    }
    buffer.put((byte) rest);
    return this;
  }

  /** Writes a zigzag varint. */
  public FrameWriter signed(long value) {
    return varint((value << 1) ^ (value >> 63));
  }

  public FrameWriter int32(int value) {
    makeRoom(Integer.BYTES);
    buffer.putInt(value);
    return this;
  }

  public FrameWriter int64(long value) {
    makeRoom(Long.BYTES);
    buffer.putLong(value);
    return this;
  }

  public FrameWriter bytes(byte[] bytes) {
    return varint(bytes.length).raw(bytes);
  }

  public FrameWriter raw(byte[] bytes) {
    makeRoom(bytes.length);
    buffer.put(bytes);
    return this;
  }

  /** Writes char by char, since UTF-8 cannot hold half of a surrogate pair and a String can. */
  public FrameWriter string(@Nullable String text) {
    varint(text == null ? 0 : text.length() + 1);
    for (int i = 0; text != null && i < text.length(); i++) {
      varint(text.charAt(i));
    }
    return this;
  }

  private void makeRoom(int bytes) {
    if (buffer.remaining() < bytes) {
      buffer = ByteBuffer.allocate(2 * (size() + bytes)).put(Buffers.flip(buffer));
    }
  }
}
