package dev.phalanx.gameplay.replication;

import java.nio.ByteBuffer;

/** One end of a link in memory. */
final class Pipe implements Link {
  Pipe other;
  boolean isWritable = true;
  boolean isClosed;
  int bytesPerRead = Integer.MAX_VALUE;
  long written;
  Runnable onRead = () -> {};
  Runnable onWrite = () -> {};

  private ByteBuffer waiting = ByteBuffer.allocate(0);

  Pipe() {
    other = new Pipe(this);
  }

  private Pipe(Pipe other) {
    this.other = other;
  }

  @Override
  public int read(ByteBuffer into) {
    onRead.run();
    int count = Math.min(bytesPerRead, Math.min(into.remaining(), waiting.remaining()));
    into.put(waiting.slice(waiting.position(), count));
    waiting.position(waiting.position() + count);
    return count == 0 && other.isClosed ? -1 : count;
  }

  @Override
  public boolean isWritable() {
    return isWritable;
  }

  @Override
  public void write(ByteBuffer bytes) {
    onWrite.run();
    written += bytes.remaining();
    other.waiting =
        ByteBuffer.allocate(other.waiting.remaining() + bytes.remaining())
            .put(other.waiting)
            .put(bytes)
            .flip();
  }

  /** Returns what has arrived and is not read yet. */
  byte[] peek() {
    byte[] bytes = new byte[waiting.remaining()];
    waiting.duplicate().get(bytes);
    return bytes;
  }

  @Override
  public void close() {
    isClosed = true;
  }
}
