package dev.phalanx.net.wire;

import java.net.ProtocolException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads one frame's body, and refuses whatever is cut short or out of range. */
public final class Frame {
  public final int kind;
  private final ByteBuffer body;

  public Frame(ByteBuffer kindAndBody) {
    body = kindAndBody;
    kind = Byte.toUnsignedInt(body.get());
  }

  private Frame(int kind, ByteBuffer body) {
    this.kind = kind;
    this.body = body;
  }

  /** Reads bytes that have no kind before them. */
  public static Frame ofBody(byte[] piece) {
    return new Frame(0, ByteBuffer.wrap(piece));
  }

  public int position() {
    return body.position();
  }

  /** Returns what has been read from a position on. */
  public byte[] bytesSince(int start) {
    byte[] bytes = new byte[body.position() - start];
    Buffers.moveTo(body, start);
    body.get(bytes);
    return bytes;
  }

  public static ProtocolException malformed(String fault) {
    return new ProtocolException("A frame is malformed: " + fault + ".");
  }

  public int length() {
    return body.limit();
  }

  public int remaining() {
    return body.remaining();
  }

  public boolean hasMore() {
    return body.hasRemaining();
  }

  public void expectKind(int expected) throws ProtocolException {
    if (kind != expected) {
      throw malformed("its kind is " + kind + " where " + expected + " is due");
    }
  }

  public void expectEnd() throws ProtocolException {
    if (hasMore()) {
      throw malformed(body.remaining() + " bytes follow its end");
    }
  }

  public long varint() throws ProtocolException {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = need(1).get();
      if (shift == 63 && next != 0 && next != 1) {
        throw malformed("a number has more than 64 bits");
      }
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /** Reads a varint that is at most {@code max}, both taken as unsigned. */
  public long varint(String what, long max) throws ProtocolException {
    long value = varint();
    if (Long.compareUnsigned(value, max) > 0) {
      throw malformed(what + " is " + Long.toUnsignedString(value) + ", past the limit of " + max);
    }
    return value;
  }

  public int int32() throws ProtocolException {
    return need(Integer.BYTES).getInt();
  }

  public long int64() throws ProtocolException {
    return need(Long.BYTES).getLong();
  }

  /** Reads a zigzag varint. */
  public long signed() throws ProtocolException {
    long zigzag = varint();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  public byte[] bytes() throws ProtocolException {
    return raw((int) varint("the length of some bytes", Limits.MAX_MESSAGE_BYTES));
  }

  public byte[] raw(int count) throws ProtocolException {
    need(count);
    byte[] bytes = new byte[count];
    body.get(bytes);
    return bytes;
  }

  public @Nullable String stringOrNull(int maxChars) throws ProtocolException {
    int length = (int) varint("the length of a string, plus one,", maxChars + 1L) - 1;
    if (length < 0) {
      return null;
    }
    need(length);
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) varint("a char", Character.MAX_VALUE);
    }
    return new String(chars);
  }

  public String string(int maxChars) throws ProtocolException {
    String text = stringOrNull(maxChars);
    if (text == null) {
      throw malformed("a string is missing");
    }
    return text;
  }

  private ByteBuffer need(int bytes) throws ProtocolException {
    if (body.remaining() < bytes) {
      throw malformed("it ends too soon");
    }
    return body;
  }
}
