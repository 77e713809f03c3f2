package dev.phalanx.host.internal;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * A map with long keys, in the order of their first putting. It allocates only to grow or shrink.
 *
 * <p>An entry is an index into the arrays. Entry 0 holds nothing: it ends every chain, and closes
 * the ring that keeps the order.
 */
public final class LinkedLongMap<V> {
  private static final int FIRST_CAPACITY = 4;
  private static final int USUAL_CAPACITY = 1024;

  private long[] keys = new long[FIRST_CAPACITY];
  private @Nullable Object[] values = new Object[FIRST_CAPACITY];
  private int[] older = new int[FIRST_CAPACITY];
  private int[] newer = new int[FIRST_CAPACITY];
  // The first entry of each bucket, and the one after each entry in its bucket or the free list.
  private int[] buckets = new int[FIRST_CAPACITY];
  private int[] chained = new int[FIRST_CAPACITY];
  private int firstFree;
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public boolean containsKey(long key) {
    return entryOf(key) != 0;
  }

  @SuppressWarnings("unchecked") // Only put stores a value.
  public @Nullable V get(long key) {
    return (V) values[entryOf(key)];
  }

  public long firstKey() {
    return keyAt(newer[0]);
  }

  public long lastKey() {
    return keyAt(older[0]);
  }

  /** Returns a copy of the keys, oldest first. */
  public long[] keys() {
    long[] inOrder = new long[size];
    for (int i = 0, entry = newer[0]; entry != 0; entry = newer[entry]) {
      inOrder[i++] = keys[entry];
    }
    return inOrder;
  }

  /** Returns a copy of the values, oldest first. */
  @SuppressWarnings("unchecked") // Only put stores a value.
  public List<V> values() {
    List<V> inOrder = new ArrayList<>(size);
    for (int entry = newer[0]; entry != 0; entry = newer[entry]) {
      inOrder.add((V) requireNonNull(values[entry]));
    }
    return inOrder;
  }

  public void put(long key, V value) {
    int entry = entryOf(key);
    if (entry == 0) {
      entry = takeEntry();
      keys[entry] = key;
      chain(entry);
      older[entry] = older[0];
      newer[entry] = 0;
      newer[older[0]] = entry;
      older[0] = entry;
      size++;
    }
    values[entry] = value;
  }

  public void remove(long key) {
    int entry = entryOf(key);
    if (entry != 0) {
      unchain(entry);
      newer[older[entry]] = newer[entry];
      older[newer[entry]] = older[entry];
      values[entry] = null;
      chained[entry] = firstFree;
      firstFree = entry;
      size--;
      if (keys.length > USUAL_CAPACITY && size < keys.length / 8) {
        shrink();
      }
    }
  }

  public void clear() {
    while (!isEmpty()) {
      remove(lastKey());
    }
  }

  private long keyAt(int entry) {
    if (entry == 0) {
      throw new NoSuchElementException();
    }
    return keys[entry];
  }

  private int entryOf(long key) {
    int entry = buckets[bucketOf(key)];
    while (entry != 0 && keys[entry] != key) {
      entry = chained[entry];
    }
    return entry;
  }

  private int bucketOf(long key) {
    return (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(buckets.length - 1));
  }

  private void chain(int entry) {
    int bucket = bucketOf(keys[entry]);
    chained[entry] = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void unchain(int entry) {
    int bucket = bucketOf(keys[entry]);
    if (buckets[bucket] == entry) {
      buckets[bucket] = chained[entry];
      return;
    }
    int before = buckets[bucket];
    while (chained[before] != entry) {
      before = chained[before];
    }
    chained[before] = chained[entry];
  }

  private int takeEntry() {
    int entry = firstFree;
    if (entry != 0) {
      firstFree = chained[entry];
      return entry;
    }
    // With none free, the entries from 1 to the size are all in use.
    if (size + 1 == keys.length) {
      grow(2 * keys.length);
    }
    return size + 1;
  }

  private void shrink() {
    LinkedLongMap<V> smaller = new LinkedLongMap<>();
    for (long key : keys()) {
      smaller.put(key, requireNonNull(get(key)));
    }
    keys = smaller.keys;
    values = smaller.values;
    older = smaller.older;
    newer = smaller.newer;
    buckets = smaller.buckets;
    chained = smaller.chained;
    firstFree = 0;
  }

  private void grow(int capacity) {
    keys = Arrays.copyOf(keys, capacity);
    values = Arrays.copyOf(values, capacity);
    older = Arrays.copyOf(older, capacity);
    newer = Arrays.copyOf(newer, capacity);
    buckets = new int[capacity];
    chained = new int[capacity];
    for (int entry = 1; entry <= size; entry++) {
      chain(entry);
    }
  }
}
