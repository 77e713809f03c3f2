package dev.phalanx.host.internal.step;

import java.util.Arrays;
import java.util.function.LongConsumer;

/** A list of entities that does not box them. */
public final class Handles {
  private long[] handles = {};
  private int size;

  public void add(long entity) {
    if (size == handles.length) {
      handles = Arrays.copyOf(handles, size + size / 2 + 8);
    }
    handles[size++] = entity;
  }

  public void forEach(LongConsumer action) {
    for (int i = 0; i < size; i++) {
      action.accept(handles[i]);
    }
  }

  public void clear() {
    size = 0;
  }
}
