package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.KeySort;
import dev.phalanx.spi.Table;
import java.util.Arrays;

/**
 * Sorts <em>slots</em> by their keys, and equal keys by slot. A slot is laid out as a place is: the
 * number of a chunk in a query's list, and of a match in that chunk.
 *
 * <p>The slots whose keys are as they were last time are still in order. Only the others are
 * sorted, and then merged in, so the result never depends on what was sorted before.
 */
final class KeyOrder {
  private static final long[] NO_KEYS = {};

  // By chunk. Keys are held as longs that compare as the doubles do.
  private long[][] keys = {};
  private int[] counts = {};
  private double[] fresh = {};
  private final IntList changed = new IntList();
  private final KeySort sorter = new KeySort();
  private int total;

  private int size;
  private int[] slots = {};
  private long[] sortedKeys = NO_KEYS;
  private int[] spareSlots = {};
  private long[] spareKeys = NO_KEYS;

  int size() {
    return size;
  }

  /** Returns the slots in order, in an array that may be longer. */
  int[] slots() {
    return slots;
  }

  /** Starts a round, in which each of this many chunks gets an {@link #update}. */
  void begin(int chunks) {
    int known = keys.length;
    if (chunks > known) {
      counts = Arrays.copyOf(counts, chunks);
      keys = Arrays.copyOf(keys, chunks);
      Arrays.fill(keys, known, chunks, NO_KEYS);
    }
    Arrays.fill(counts, chunks, counts.length, 0);
    changed.clear();
    total = 0;
  }

  /** Returns the array in which to put the keys for the next {@link #update}. */
  double[] keysFor(int count) {
    fresh = fresh.length < count ? new double[roomFor(count)] : fresh;
    return fresh;
  }

  void update(int chunk, int count) {
    if (keys[chunk].length < count) {
      keys[chunk] = Arrays.copyOf(keys[chunk], roomFor(count));
    }
    long[] held = keys[chunk];
    for (int match = 0, known = counts[chunk]; match < count; match++) {
      // Adding zero makes -0.0 equal to 0.0. All NaNs become one, which comes last.
      long bits = Double.doubleToLongBits(fresh[match] + 0.0);
      long key = bits ^ (bits >> 63 >>> 1);
      if (key != held[match] || match >= known) {
        held[match] = key;
        changed.add(chunk << Table.ROW_BITS | match);
      }
    }
    counts[chunk] = count;
    total += count;
  }

  void sort() {
    if (changed.isEmpty() && total == size) {
      return;
    }
    int[] moved = changed.elements();
    long[] movedKeys = sorter.keysFor(changed.size());
    for (int i = 0; i < changed.size(); i++) {
      movedKeys[i] = keys[Table.chunk(moved[i])][Table.row(moved[i])] ^ Long.MIN_VALUE;
    }
    int kept = changed.size() == total ? 0 : dropChanged();
    if (spareSlots.length < total) {
      spareSlots = new int[total + total / 4];
      spareKeys = new long[spareSlots.length];
    }
    merge(kept, moved, movedKeys, sorter.sort(changed.size()));
  }

  /** Leaves the slots that are still in order at the front, and returns their number. */
  private int dropChanged() {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      int slot = slots[i];
      long key = sortedKeys[i];
      if (Table.row(slot) < counts[Table.chunk(slot)]
          && keys[Table.chunk(slot)][Table.row(slot)] == key) {
        slots[kept] = slot;
        sortedKeys[kept++] = key;
      }
    }
    return kept;
  }

  private void merge(int kept, int[] moved, long[] movedKeys, int[] order) {
    int[] toSlots = spareSlots;
    long[] toKeys = spareKeys;
    int from = 0;
    for (int i = 0; i < changed.size(); i++) {
      int slot = moved[order[i]];
      long key = movedKeys[order[i]] ^ Long.MIN_VALUE;
      for (;
          from < kept
              && (sortedKeys[from] < key || (sortedKeys[from] == key && slots[from] < slot));
          from++) {
        toSlots[from + i] = slots[from];
        toKeys[from + i] = sortedKeys[from];
      }
      toSlots[from + i] = slot;
      toKeys[from + i] = key;
    }
    System.arraycopy(slots, from, toSlots, from + changed.size(), kept - from);
    System.arraycopy(sortedKeys, from, toKeys, from + changed.size(), kept - from);
    spareSlots = slots;
    spareKeys = sortedKeys;
    slots = toSlots;
    sortedKeys = toKeys;
    size = total;
  }

  private static int roomFor(int count) {
    return Math.min(2 * count, Table.MAX_ROWS);
  }
}
