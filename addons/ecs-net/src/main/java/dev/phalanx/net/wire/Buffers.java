package dev.phalanx.net.wire;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** What {@code ByteBuffer} has gained since Android 8, which has such methods only on Buffer. */
public final class Buffers {
  private Buffers() {}

  public static ByteBuffer flip(ByteBuffer buffer) {
    ((Buffer) buffer).flip();
    return buffer;
  }

  public static void moveTo(ByteBuffer buffer, int position) {
    ((Buffer) buffer).position(position);
  }

  /** Returns a view of the next bytes, and moves past them. */
  public static ByteBuffer take(ByteBuffer buffer, int count) {
    ByteBuffer view = buffer.slice();
    ((Buffer) view).limit(count);
    moveTo(buffer, buffer.position() + count);
    return view;
  }
}
