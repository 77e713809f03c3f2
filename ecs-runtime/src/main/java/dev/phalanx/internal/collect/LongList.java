package dev.phalanx.internal.collect;

import java.util.Arrays;
import java.util.Objects;

/** A growing array of longs. */
public final class LongList {
  private static final long[] NONE = {};

  private long[] elements = NONE;
  private int size;

  public int size() {
    return size;
  }

  public long get(int index) {
    return elements[Objects.checkIndex(index, size)];
  }

  /** Returns the array itself, which may be longer than the list, and is replaced as it grows. */
  public long[] elements() {
    return elements;
  }

  public long[] toArray() {
    return Arrays.copyOf(elements, size);
  }

  public void add(long value) {
    reserve(1);
    elements[size++] = value;
  }

  public void addAll(long[] values) {
    addFirstOf(values, values.length);
  }

  /** Appends the start of an array. */
  public void addFirstOf(long[] values, int count) {
    reserve(count);
    System.arraycopy(values, 0, elements, size, count);
    size += count;
  }

  /** Adds this many elements, for the caller to write through {@link #elements}. */
  public void extend(int count) {
    reserve(count);
    size += count;
  }

  /** Keeps the first elements. If that is none, it lets go of room for more than this many. */
  public void truncate(int newSize, int capacity) {
    size = newSize;
    if (size == 0 && elements.length > capacity) {
      elements = NONE;
    }
  }

  public void clear() {
    size = 0;
  }

  /** Makes room for this many more. */
  public void reserve(int more) {
    if (more > elements.length - size) {
      elements = Arrays.copyOf(elements, size + Math.max(more, size / 2 + 8));
    }
  }
}
