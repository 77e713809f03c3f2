package dev.phalanx.internal.method;

import dev.phalanx.Tick;
import dev.phalanx.annotations.Mode;

/** A world's time. */
public final class Clock implements Tick {
  private final Mode mode;
  private float delta;
  private long restores;
  private long index;
  private double time;

  public Clock(Mode mode) {
    this.mode = mode;
  }

  /** Throws unless a delta is a length of time. */
  public static void checkDelta(float delta) {
    if (!(delta >= 0 && delta < Float.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException(
          "The delta is " + delta + ". Pass a finite number of seconds, zero or more.");
    }
  }

  public void advance(float seconds) {
    set(index + 1, time + seconds, seconds);
  }

  /** Returns how many restores have begun and not failed. */
  public long restores() {
    return restores;
  }

  public void setRestores(long restores) {
    this.restores = restores;
  }

  public void setDelta(float delta) {
    this.delta = delta;
  }

  public void set(long index, double time, float delta) {
    this.index = index;
    this.time = time;
    this.delta = delta;
  }

  @Override
  public float delta() {
    return delta;
  }

  @Override
  public long index() {
    return index;
  }

  @Override
  public double time() {
    return time;
  }

  @Override
  public Mode mode() {
    return mode;
  }

  @Override
  public String toString() {
    return "Tick[index=" + index + ", time=" + time + ", delta=" + delta + "]";
  }
}
