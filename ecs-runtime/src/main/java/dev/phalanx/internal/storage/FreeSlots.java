package dev.phalanx.internal.storage;

import java.util.Arrays;

/** The entity table's free slots, as a stack. Every spawn and destroy goes through it. */
public final class FreeSlots {
  private int[] slots = {};
  private int size;

  public int size() {
    return size;
  }

  /** Returns a slot by its position; the last is given out first. */
  public int get(int position) {
    return slots[position];
  }

  public void push(int slot) {
    if (size == slots.length) {
      reserve(1);
    }
    slots[size++] = slot;
  }

  int pop() {
    return slots[--size];
  }

  void resize(int newSize) {
    size = newSize;
  }

  /** Forgets the slots from a limit on, and lets go of the room that they took. */
  void keepBelow(int limit) {
    slots = Arrays.stream(slots, 0, size).filter(slot -> slot < limit).toArray();
    size = slots.length;
  }

  /** Makes room, and returns the slots themselves, for a caller that then calls {@link #resize}. */
  int[] reserve(int more) {
    if (size + more > slots.length) {
      slots = Arrays.copyOf(slots, size + size / 2 + 16 + more);
    }
    return slots;
  }
}
