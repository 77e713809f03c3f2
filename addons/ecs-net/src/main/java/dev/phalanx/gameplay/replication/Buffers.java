package dev.phalanx.gameplay.replication;

import java.nio.Buffer;
import java.nio.ByteBuffer;

/** What {@code ByteBuffer} has gained since Android 8, which has such methods only on Buffer. */
final class Buffers {
  private Buffers() {}

  static ByteBuffer flip(ByteBuffer buffer) {
    ((Buffer) buffer).flip();
    return buffer;
  }

  static void moveTo(ByteBuffer buffer, int position) {
    ((Buffer) buffer).position(position);
  }

  /** Returns a view of the next bytes, and moves past them. */
  static ByteBuffer take(ByteBuffer buffer, int count) {
    ByteBuffer view = buffer.slice();
    ((Buffer) view).limit(count);
    moveTo(buffer, buffer.position() + count);
    return view;
  }
}
