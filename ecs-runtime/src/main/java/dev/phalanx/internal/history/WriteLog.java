package dev.phalanx.internal.history;

import dev.phalanx.History;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which entities' fields were changed, by what and when, oldest first. */
final class WriteLog {
  /** Stands for all of a type's fields, which an entity gets at once when it gains the type. */
  static final int ARRIVAL = -1;

  private static final int ENTRY_BYTES = 128;

  /** The entities' slots are a set or, where that is smaller, a sorted list. */
  private static final class Entry {
    final StoredType type;
    final int field;
    final History.Write write;
    final int[] list;
    final BitSet set;

    Entry(StoredType type, int field, History.Write write, BitSet slots) {
      this.type = type;
      this.field = field;
      this.write = write;
      boolean areFew = slots.cardinality() < slots.length() / Integer.SIZE;
      list = areFew ? slots.stream().toArray() : new int[0];
      set = areFew ? new BitSet(0) : slots.get(0, slots.length());
    }

    boolean has(int slot) {
      return set.get(slot) || Arrays.binarySearch(list, slot) >= 0;
    }

    /** Returns whether any of its slots was not there yet. */
    boolean addTo(BitSet slots) {
      int before = slots.cardinality();
      slots.or(set);
      Arrays.stream(list).forEach(slots::set);
      return slots.cardinality() != before;
    }

    long bytes() {
      return ENTRY_BYTES + 4L * list.length + set.size() / Byte.SIZE;
    }
  }

  private final ArrayDeque<Entry> entries = new ArrayDeque<>();
  private long bytes;

  long bytes() {
    return bytes;
  }

  void add(StoredType type, int field, long step, @Nullable Class<?> processor, BitSet slots) {
    Entry entry =
        new Entry(type, field, new History.Write(step, processor, field == ARRIVAL), slots);
    entries.add(entry);
    bytes += entry.bytes();
  }

  /** A slot's earlier entities are never reached, since the present one's arrival comes first. */
  Optional<History.Write> last(int slot, StoredType type, int field, long step) {
    for (Iterator<Entry> newest = entries.descendingIterator(); newest.hasNext(); ) {
      Entry entry = newest.next();
      if (entry.type == type
          && (entry.field == field || entry.field == ARRIVAL)
          && entry.write.step() <= step
          && entry.has(slot)) {
        return Optional.of(entry.write);
      }
    }
    return Optional.empty();
  }

  void removeUpTo(long step) {
    while (!entries.isEmpty() && entries.getFirst().write.step() <= step) {
      bytes -= entries.removeFirst().bytes();
    }
  }

  /** Drops the entries that later ones of the same step hide from every question. */
  void removeCovered() {
    Map<List<Object>, BitSet> covered = new HashMap<>();
    for (Iterator<Entry> newest = entries.descendingIterator(); newest.hasNext(); ) {
      Entry entry = newest.next();
      List<Object> key = List.of(entry.type, entry.field, entry.write.step());
      if (!entry.addTo(covered.computeIfAbsent(key, first -> new BitSet()))) {
        newest.remove();
        bytes -= entry.bytes();
      }
    }
  }

  void removeAfter(long step) {
    while (!entries.isEmpty() && entries.getLast().write.step() > step) {
      bytes -= entries.removeLast().bytes();
    }
  }
}
