package dev.phalanx.gameplay.replication;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The signals that wait for one client. Past its limit the oldest are dropped. Dropping the client
 * instead would let whoever can set off signals cut others off.
 */
final class Outbox {
  private static final int MAX_BYTES = 1 << 18;
  // So that empty signals count too.
  private static final int BYTES_PER_ENTRY = 16;

  /** A signal, which follows the state that its members had in an update. */
  static final class Entry {
    final byte[] bytes;
    final @Nullable Member addressee;
    final List<Member> concerned;
    final long update;

    Entry(byte[] bytes, @Nullable Member addressee, List<Member> concerned, long update) {
      this.bytes = bytes;
      this.addressee = addressee;
      this.concerned = concerned;
      this.update = update;
    }
  }

  long dropped;

  private final Queue<Entry> entries = new ArrayDeque<>();
  private int bytes;

  void add(Entry entry) {
    entries.add(entry);
    count(entry, 1);
    for (; bytes > MAX_BYTES; dropped++) {
      removeFirst();
    }
  }

  @Nullable Entry first() {
    return entries.peek();
  }

  void removeFirst() {
    count(entries.remove(), -1);
  }

  void clear() {
    entries.clear();
    bytes = 0;
  }

  private void count(Entry entry, int sign) {
    bytes += sign * (entry.bytes.length + BYTES_PER_ENTRY);
    if (entry.addressee != null) {
      entry.addressee.signals += sign;
    }
  }
}
