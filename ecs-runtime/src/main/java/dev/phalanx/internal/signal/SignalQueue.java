package dev.phalanx.internal.signal;

import dev.phalanx.Entities;
import java.util.Arrays;

/** Signals in order. A signal is a record, so its class tells its type. */
public final class SignalQueue {
  /** The addressee of a broadcast. It is no handle, and senders never let it through as one. */
  public static final long EVERYONE = Long.MIN_VALUE;

  private static final int SMALL = 256;

  private long[] addressees = {};
  private Object[] signals = {};
  private int size;
  private int recentPeak;

  public int size() {
    return size;
  }

  public long addressee(int index) {
    return addressees[index];
  }

  /** Returns the addressee as users see it. */
  public long entity(int index) {
    return addressees[index] == EVERYONE ? Entities.NONE : addressees[index];
  }

  public Object signal(int index) {
    return signals[index];
  }

  public void add(long addressee, Object signal) {
    if (size == signals.length) {
      resize(Math.max(16, size * 2));
    }
    addressees[size] = addressee;
    signals[size++] = signal;
  }

  public void clear() {
    removeFirst(size);
  }

  public void removeFirst(int count) {
    if (count != 0) {
      recentPeak = Math.max(recentPeak, size);
      System.arraycopy(addressees, count, addressees, 0, size - count);
      System.arraycopy(signals, count, signals, 0, size - count);
      Arrays.fill(signals, size - count, size, null);
      size -= count;
    }
  }

  /** Shrinks arrays that have been mostly unused since the last call. */
  public void releaseSpareMemory() {
    int needed = Math.max(recentPeak, size);
    if (signals.length > SMALL && needed < signals.length / 4) {
      resize(needed);
    }
    recentPeak = 0;
  }

  private void resize(int capacity) {
    addressees = Arrays.copyOf(addressees, capacity);
    signals = Arrays.copyOf(signals, capacity);
  }
}
