package dev.phalanx.internal.storage.index;

import dev.phalanx.Entities;
import dev.phalanx.internal.storage.entity.EntityTable;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The entities that have each key. A key is a number, or a string together with its {@link
 * #hashOf}.
 *
 * <p>The sets are found by linear probing in a table that is at most half full. The hashes have a
 * random seed, so that no choice of names can slow a server; no answer depends on it.
 *
 * <pre>
 *         63           32 31               0
 * entry  | the key's hash | the root plus one |
 * </pre>
 */
final class KeyedSets {
  private static final int SMALL = 64;

  /** Whether the entities with the key 0 are in no set. */
  final boolean ignoresZero;

  private final long seed = ThreadLocalRandom.current().nextLong();
  private final Heaps heaps = new Heaps();

  // By node number.
  private @Nullable String @Nullable [] texts;

  private long[] table = new long[8];
  private int setCount;
  private int size;
  private int peak;
  private int recentPeak;

  KeyedSets(boolean hasTexts, boolean ignoresZero) {
    this.ignoresZero = ignoresZero;
    texts = hasTexts ? new String[0] : null;
  }

  long hashOf(@Nullable String text) {
    long hash = seed;
    for (int i = 0; text != null && i < text.length(); i++) {
      hash = mix(hash + text.charAt(i));
    }
    return hash;
  }

  /** Names an entity that is about to be {@link #put}, so that all get their memory at once. */
  void expect(int index) {
    heaps.plan(index);
  }

  /** Gets the memory for those. */
  void allocate() {
    heaps.allocate();
    if (texts != null && texts.length < heaps.nodeCount()) {
      texts = Arrays.copyOf(texts, heaps.nodeCount());
    }
  }

  /** Returns whether an entity has a key. Others that have one may change it meanwhile. */
  boolean holds(int index, long key, @Nullable String text) {
    return heaps.has(index) && isKeyOf(index, key, text);
  }

  int count(long key, @Nullable String text) {
    return heaps.sizeOf(rootAt(find(key, text)));
  }

  long first(long key, @Nullable String text, EntityTable entities) {
    int root = rootAt(find(key, text));
    return root == Heaps.NONE ? Entities.NONE : entities.handleAt(root);
  }

  /** Writes the {@link #count} entities with a key into an array from a start, by rising index. */
  void list(long key, @Nullable String text, EntityTable entities, long[] handles, int start) {
    int root = rootAt(find(key, text));
    if (root != Heaps.NONE) {
      int end = start + heaps.sizeOf(root);
      heaps.list(root, handles, start);
      Arrays.sort(handles, start, end);
      for (int i = start; i < end; i++) {
        handles[i] = entities.handleAt((int) handles[i]);
      }
    }
  }

  /** Gives an entity a key in place of any other. If memory runs out, the sets are unusable. */
  void put(int index, long key, @Nullable String text) {
    if (heaps.has(index)) {
      leaveSet(index);
    } else {
      expect(index);
      allocate();
      recentPeak = Math.max(recentPeak, ++size);
    }
    heaps.start(index, key);
    if (texts != null) {
      texts[heaps.numberOf(index)] = text;
    }
    if (key != 0 || !ignoresZero) {
      joinSet(index, key, text);
    }
  }

  /** Forgets an entity, if it has a key. It needs no memory. */
  void remove(int index) {
    if (heaps.has(index)) {
      leaveSet(index);
      heaps.forget(index);
      size--;
      if (texts != null) {
        texts[heaps.numberOf(index)] = null;
      }
    }
  }

  int size() {
    return size;
  }

  /** Returns whether most of its memory has been idle since the last call. */
  boolean isWasteful() {
    long needed = recentPeak;
    peak = Math.max(peak, recentPeak);
    recentPeak = size;
    return peak > 4 * needed + SMALL || heaps.pageCount() > 2 * needed + SMALL;
  }

  private void joinSet(int index, long key, @Nullable String text) {
    int entry = find(key, text);
    if (table[entry] != 0) {
      setRoot(entry, heaps.add(rootAt(entry), index));
    } else {
      table[entry] = (long) hash(key) << 32 | (index + 1);
      if (2 * ++setCount > table.length) {
        growTable();
      }
    }
  }

  private void leaveSet(int index) {
    long key = heaps.keyOf(index);
    if (key != 0 || !ignoresZero) {
      int entry = find(key, texts == null ? null : texts[heaps.numberOf(index)]);
      int root = heaps.remove(rootAt(entry), index);
      if (root != Heaps.NONE) {
        setRoot(entry, root);
      } else {
        setCount--;
        closeGap(entry);
      }
    }
  }

  /** Returns a key's entry, or the empty one where it would go. */
  private int find(long key, @Nullable String text) {
    int hash = hash(key);
    int entry = wrap(hash);
    while (table[entry] != 0 && !(hashAt(entry) == hash && isKeyOf(rootAt(entry), key, text))) {
      entry = wrap(entry + 1);
    }
    return entry;
  }

  /** Moves later entries back, so that no search stops at an emptied one too soon. */
  private void closeGap(int emptied) {
    int gap = emptied;
    for (int at = wrap(gap + 1); table[at] != 0; at = wrap(at + 1)) {
      if (wrap(at - hashAt(at)) >= wrap(at - gap)) {
        table[gap] = table[at];
        gap = at;
      }
    }
    table[gap] = 0;
  }

  private void growTable() {
    long[] old = table;
    table = new long[2 * old.length];
    for (long content : old) {
      int entry = wrap((int) (content >> 32));
      while (content != 0 && table[entry] != 0) {
        entry = wrap(entry + 1);
      }
      table[entry] |= content;
    }
  }

  private boolean isKeyOf(int index, long key, @Nullable String text) {
    return heaps.keyOf(index) == key
        && (texts == null || Objects.equals(texts[heaps.numberOf(index)], text));
  }

  private int rootAt(int entry) {
    return (int) table[entry] - 1;
  }

  private void setRoot(int entry, int root) {
    table[entry] = (long) hashAt(entry) << 32 | (root + 1);
  }

  private int hashAt(int entry) {
    return (int) (table[entry] >> 32);
  }

  private int hash(long key) {
    return (int) mix(key + seed);
  }

  private int wrap(int entry) {
    return entry & (table.length - 1);
  }

  private static long mix(long value) {
    long mixed = (value ^ value >>> 32) * 0xD6E8FEB86659FD93L;
    mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
    return mixed ^ mixed >>> 32;
  }
}
