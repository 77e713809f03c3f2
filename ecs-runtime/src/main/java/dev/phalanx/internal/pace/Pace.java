package dev.phalanx.internal.pace;

import dev.phalanx.spi.Declaration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The switch of one processor or group, and the time that it has yet to run for. */
public final class Pace {
  /** The most intervals that one tick catches up on. */
  public static final int MAX_RUNS = 256;

  // Deltas are floats, so fifty steps of 0.01f fall a hair short of 0.5.
  private static final double TOLERANCE = 1e-6;

  public final Declaration declaration;

  /** The seconds that have passed since its last whole interval. */
  public double owed;

  @Nullable Pace group;
  boolean isSwitchedOn = true;
  private boolean isHeard = true;
  private boolean isOn = true;
  boolean hasSimulation;
  boolean hasPresentation;

  Pace(Declaration declaration) {
    this.declaration = declaration;
  }

  /** Whether it runs: it {@link #takesSignals}, and is not presentation during a replay. */
  public boolean isOn() {
    return isOn;
  }

  /** Whether it and all the groups around it are switched on. */
  public boolean takesSignals() {
    return isHeard;
  }

  public boolean isSwitchedOn() {
    return isSwitchedOn;
  }

  /** Whether snapshots hold it. They leave out what decides only for presentation. */
  public boolean isSaved() {
    return hasSimulation || !hasPresentation;
  }

  /** Returns the groups around it, from the inside out. */
  public List<Class<?>> groups() {
    List<Class<?>> groups = new ArrayList<>();
    for (Pace at = group; at != null; at = at.group) {
      groups.add(at.declaration.javaType());
    }
    return List.copyOf(groups);
  }

  public boolean isInside(Class<?> processorOrGroup) {
    return declaration.javaType() == processorOrGroup
        || (group != null && group.isInside(processorOrGroup));
  }

  /** Lets time pass, and returns how many intervals it has to run for. */
  public int runsAfter(float delta, float interval) {
    owed += delta;
    double whole = Math.floor(owed / interval * (1 + TOLERANCE));
    owed = whole > MAX_RUNS ? owed % interval : Math.max(0, owed - whole * interval);
    return (int) Math.min(whole, MAX_RUNS);
  }

  void update(boolean isReplaying) {
    isHeard = true;
    for (Pace at = this; at != null; at = at.group) {
      isHeard &= at.isSwitchedOn;
    }
    isOn = isHeard && (!isReplaying || isSaved());
  }
}
