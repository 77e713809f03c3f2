package dev.phalanx.internal.storage.index;

import dev.phalanx.Entities;
import dev.phalanx.internal.storage.entity.EntitySlots;
import dev.phalanx.internal.storage.entity.EntityTable;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have each key. A key is a number, or a string together with its {@link
 * #hashOf}.
 *
 * <p>The sets are found by linear probing in a table that is at most half full. An entry is a set's
 * root and its size, and its key is that of the root. The hashes have a random seed, so that no
 * choice of names can slow a server; no answer depends on it.
 */
final class KeyedSets {
  private static final int ROOT = 0;
  private static final int SIZE = 1;
  private static final int STRIDE = 2;

  private final long seed = ThreadLocalRandom.current().nextLong();
  private final EntitySlots slots = new EntitySlots();
  private final SlotTrees trees = new SlotTrees(seed);
  private final boolean ignoresZero;
  // By slot.
  private long[] keys = {};
  private @Nullable String @Nullable [] texts;
  private int[] table = new int[8 * STRIDE];
  private int setCount;

  /** Where no one can ask for the key 0, it needs no set, which would often be the largest. */
  KeyedSets(boolean hasTexts, boolean ignoresZero) {
    this.ignoresZero = ignoresZero;
    texts = hasTexts ? new String[0] : null;
  }

  static long mix(long value) {
    long mixed = (value ^ value >>> 32) * 0xD6E8FEB86659FD93L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }

  long hashOf(@Nullable String text) {
    long hash = seed;
    for (int i = 0; text != null && i < text.length(); i++) {
      hash = mix(hash + text.charAt(i));
    }
    return hash;
  }

  /** Returns whether an entity has a key. Others may change their keys meanwhile. */
  boolean holds(int index, long key, @Nullable String text) {
    int slot = slots.slotOf(index);
    return slot != EntitySlots.NONE && isKeyOf(slot, key, text);
  }

  int count(long key, @Nullable String text) {
    return table[find(key, text) + SIZE];
  }

  long first(long key, @Nullable String text, EntityTable entities) {
    int root = table[find(key, text) + ROOT];
    return root == SlotTrees.EMPTY ? Entities.NONE : entities.handleAt(trees.first(root));
  }

  /** Writes the {@link #count} entities with a key into an array from a start. */
  void list(long key, @Nullable String text, EntityTable entities, long[] handles, int start) {
    trees.list(table[find(key, text) + ROOT], entities, handles, start);
  }

  /** Gives an entity a key in place of any other. */
  void put(int index, long key, @Nullable String text) {
    if (2 * STRIDE * (setCount + 1) > table.length) {
      growTable();
    }
    int slot = slots.slotOf(index);
    if (slot == EntitySlots.NONE) {
      makeRoomFor(index);
      slot = slots.acquire(index);
    } else {
      leaveSet(slot);
    }
    keys[slot] = key;
    if (texts != null) {
      texts[slot] = text;
    }
    if (key != 0 || !ignoresZero) {
      int entry = find(key, text);
      table[entry + ROOT] = trees.add(table[entry + ROOT], slot + 1, index);
      setCount += table[entry + SIZE]++ == 0 ? 1 : 0;
    }
  }

  /** Forgets an entity, if it has a key. It needs no memory. */
  void remove(int index) {
    int slot = slots.slotOf(index);
    if (slot != EntitySlots.NONE) {
      leaveSet(slot);
      slots.release(index);
      if (texts != null) {
        texts[slot] = null;
      }
    }
  }

  int size() {
    return slots.size();
  }

  boolean isWasteful() {
    return slots.isWasteful();
  }

  private void leaveSet(int slot) {
    if (keys[slot] == 0 && ignoresZero) {
      return;
    }
    int entry = find(keys[slot], texts == null ? null : texts[slot]);
    table[entry + ROOT] = trees.remove(table[entry + ROOT], slot + 1);
    if (--table[entry + SIZE] == 0) {
      setCount--;
      closeGap(entry);
    }
  }

  /** Returns a key's entry, or the empty one where it would go. */
  private int find(long key, @Nullable String text) {
    int entry = home(key);
    while (table[entry + ROOT] != SlotTrees.EMPTY && !isKeyOf(table[entry + ROOT] - 1, key, text)) {
      entry = wrap(entry + STRIDE);
    }
    return entry;
  }

  /** Moves later entries back, so that no search stops at an emptied one too soon. */
  private void closeGap(int emptied) {
    int gap = emptied;
    for (int at = wrap(gap + STRIDE); table[at + ROOT] != SlotTrees.EMPTY; at = wrap(at + STRIDE)) {
      if (wrap(at - home(keys[table[at + ROOT] - 1])) >= wrap(at - gap)) {
        table[gap + ROOT] = table[at + ROOT];
        table[gap + SIZE] = table[at + SIZE];
        gap = at;
      }
    }
    table[gap + ROOT] = SlotTrees.EMPTY;
    table[gap + SIZE] = 0;
  }

  private void growTable() {
    int[] old = table;
    table = new int[2 * old.length];
    for (int at = 0; at < old.length; at += STRIDE) {
      if (old[at + ROOT] != SlotTrees.EMPTY) {
        int slot = old[at + ROOT] - 1;
        System.arraycopy(
            old, at, table, find(keys[slot], texts == null ? null : texts[slot]), STRIDE);
      }
    }
  }

  private void makeRoomFor(int index) {
    slots.makeRoomFor(index);
    if (slots.capacity() > keys.length) {
      trees.reserve(slots.capacity());
      texts = texts == null ? null : Arrays.copyOf(texts, slots.capacity());
      keys = Arrays.copyOf(keys, slots.capacity());
    }
  }

  private boolean isKeyOf(int slot, long key, @Nullable String text) {
    return keys[slot] == key && (texts == null || Objects.equals(texts[slot], text));
  }

  private int home(long key) {
    return wrap((int) mix(key + seed) * STRIDE);
  }

  private int wrap(int entry) {
    return entry & (table.length - 1);
  }
}
