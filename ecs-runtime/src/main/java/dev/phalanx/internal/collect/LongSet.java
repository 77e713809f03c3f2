package dev.phalanx.internal.collect;

import java.util.Arrays;

/** A set of longs in the order of their adding, which is only ever emptied as a whole. */
public final class LongSet {
  private static final int LEAST_CAPACITY = 8;

  // Its length is a power of two.
  private long[] elements = new long[LEAST_CAPACITY];
  // Twice as long, and probed linearly. Each slot is an index into the elements plus one, or 0.
  private int[] slots = new int[2 * LEAST_CAPACITY];
  private int size;

  public int size() {
    return size;
  }

  /** Returns an element by its place in the order of adding. */
  public long get(int index) {
    return elements[index];
  }

  public boolean contains(long value) {
    return slots[slotOf(value)] != 0;
  }

  /** Gets the memory for the next {@link #add}. */
  public void makeRoom() {
    if (size == elements.length) {
      resize(2 * size);
    }
  }

  public void add(long value) {
    makeRoom();
    int slot = slotOf(value);
    if (slots[slot] == 0) {
      elements[size] = value;
      slots[slot] = ++size;
    }
  }

  /** Takes time by the number of elements, however much room there is. */
  public void clear() {
    // Newest first, since a probe passes only over older elements.
    while (size > 0) {
      slots[slotOf(elements[--size])] = 0;
    }
  }

  /** Lets go of unused room beyond about this many elements. */
  public void trim(int capacity) {
    int kept = 2 * Integer.highestOneBit(Math.max(Math.max(size, capacity), LEAST_CAPACITY) - 1);
    if (elements.length > kept) {
      resize(kept);
    }
  }

  /** Returns the slot that has the value, or else the empty one where it would go. */
  private int slotOf(long value) {
    int mask = slots.length - 1;
    int slot = (int) ((value * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && elements[slots[slot] - 1] != value) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void resize(int capacity) {
    // Both before either is kept, so that running out of memory leaves the set whole.
    int[] empty = new int[2 * capacity];
    elements = Arrays.copyOf(elements, capacity);
    slots = empty;
    for (int i = 0; i < size; i++) {
      slots[slotOf(elements[i])] = i + 1;
    }
  }
}
