package dev.phalanx.benchmarks.replication;

import dev.phalanx.gameplay.replication.Link;
import java.nio.ByteBuffer;

/** One end of a link that copies what is written, as a transport would, and counts it. */
final class MemoryLink implements Link {
  final MemoryLink other;
  long written;

  private ByteBuffer arrived = ByteBuffer.allocate(1 << 18);

  MemoryLink() {
    other = new MemoryLink(this);
  }

  private MemoryLink(MemoryLink other) {
    this.other = other;
  }

  /** Drops what has arrived, in place of a client that would read it. */
  void discard() {
    arrived.clear();
  }

  @Override
  public int read(ByteBuffer into) {
    int count = Math.min(arrived.position(), into.remaining());
    into.put(arrived.slice(0, count));
    arrived = arrived.flip().position(count).compact();
    return count;
  }

  @Override
  public boolean isWritable() {
    return true;
  }

  @Override
  public void write(ByteBuffer bytes) {
    written += bytes.remaining();
    other.arrived.put(bytes);
  }

  @Override
  public void close() {}
}
