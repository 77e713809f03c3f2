package dev.phalanx.internal.storage.entity;

import java.util.Arrays;

/**
 * Gives some of the entities a <em>slot</em> each: a small number, under which the caller keeps
 * their data in arrays that are only as long as there are such entities.
 *
 * <p>The slots are found through pages of 16 entity indices, which exist where one has been asked
 * for. Free slots form a stack through {@link #owners}. Nothing shrinks: when {@link #isWasteful},
 * the caller starts afresh.
 */
public final class EntitySlots {
  public static final int NONE = -1;

  private static final int PAGE_BITS = 4;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int SMALL = 64;

  // Where each page starts in slots. The page at 0 stays empty, and stands for all missing ones.
  private int[] pages = {};
  // A slot plus one.
  private int[] slots = new int[PAGE];
  private int pagesEnd = PAGE;
  // By slot: an entity's index, or the complement of the next free slot.
  private int[] owners = {};
  private int firstFree;
  private int size;
  private int recentPeak;

  public int size() {
    return size;
  }

  /** Returns a number that all slots are below. */
  public int capacity() {
    return owners.length;
  }

  /** Returns the slot of an entity's index, or {@link #NONE}. */
  public int slotOf(int index) {
    int page = index >>> PAGE_BITS;
    return page < pages.length ? slots[pages[page] + (index & (PAGE - 1))] - 1 : NONE;
  }

  /** Returns the index of a slot's entity, or a negative number if the slot is free. */
  public int ownerOf(int slot) {
    return owners[slot];
  }

  /** Gets the memory to {@link #acquire} a slot for an index. */
  public void makeRoomFor(int index) {
    int page = index >>> PAGE_BITS;
    if (page >= pages.length || pages[page] == 0) {
      addPage(page);
    }
    if (size == owners.length) {
      reserve(size + size / 2 + 8);
    }
  }

  /** Gets the memory for this many slots in all. */
  public void reserve(int capacity) {
    int known = owners.length;
    if (capacity > known) {
      // The stack's last slot always points just past the array.
      owners = Arrays.copyOf(owners, capacity);
      for (int slot = known; slot < capacity; slot++) {
        owners[slot] = ~(slot + 1);
      }
    }
  }

  /** Returns the slot that {@link #acquire} gives next. */
  public int nextSlot() {
    return firstFree;
  }

  /** Gives a slot to an index that has none. */
  public int acquire(int index) {
    int slot = firstFree;
    firstFree = ~owners[slot];
    owners[slot] = index;
    slots[pages[index >>> PAGE_BITS] + (index & (PAGE - 1))] = slot + 1;
    recentPeak = Math.max(recentPeak, ++size);
    return slot;
  }

  /** Frees the slot that an index has, and returns it. */
  public int release(int index) {
    int at = pages[index >>> PAGE_BITS] + (index & (PAGE - 1));
    int slot = slots[at] - 1;
    slots[at] = 0;
    owners[slot] = ~firstFree;
    firstFree = slot;
    size--;
    return slot;
  }

  /** Returns whether most of its memory has been idle since the last call. */
  public boolean isWasteful() {
    long needed = recentPeak;
    recentPeak = size;
    return owners.length > 4 * needed + SMALL || pagesEnd / PAGE > 2 * needed + SMALL;
  }

  private void addPage(int page) {
    if (page >= pages.length) {
      pages = Arrays.copyOf(pages, page + page / 4 + 8);
    }
    if (pagesEnd == slots.length) {
      slots = Arrays.copyOf(slots, pagesEnd + (pagesEnd / PAGE / 2 + 1) * PAGE);
    }
    pages[page] = pagesEnd;
    pagesEnd += PAGE;
  }
}
