package dev.phalanx.internal.collect;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A growing array of ints. */
public final class IntList {
  private int[] elements = {};
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public int get(int index) {
    return elements[Objects.checkIndex(index, size)];
  }

  /** Returns the array itself, which may be longer than the list, and is replaced as it grows. */
  public int[] elements() {
    return elements;
  }

  public int[] toArray() {
    return Arrays.copyOf(elements, size);
  }

  public void add(int value) {
    reserve(1);
    elements[size++] = value;
  }

  public void addAll(int[] values) {
    reserve(values.length);
    System.arraycopy(values, 0, elements, size, values.length);
    size += values.length;
  }

  public int removeLast() {
    int last = get(size - 1);
    size--;
    return last;
  }

  public void clear() {
    size = 0;
  }

  /** Lets go of unused room beyond this many elements. */
  public void trim(int capacity) {
    int kept = Math.max(size, capacity);
    if (elements.length > kept) {
      elements = Arrays.copyOf(elements, kept);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntList that && Arrays.equals(toArray(), that.toArray());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(toArray());
  }

  @Override
  public String toString() {
    return Arrays.toString(toArray());
  }

  /** Makes room for this many more. */
  public void reserve(int more) {
    if (more > elements.length - size) {
      elements = Arrays.copyOf(elements, size + Math.max(more, size / 2 + 8));
    }
  }
}
