package dev.phalanx.internal.method;

import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A method's units of work, reused from run to run. The first {@link #count} are those of its
 * latest run, in row order.
 */
final class Units {
  private final Supplier<WorkUnit> factory;
  private WorkUnit[] units = {};
  private int count;
  private int recentPeak;

  Units(Supplier<WorkUnit> factory) {
    this.factory = factory;
  }

  int count() {
    return count;
  }

  WorkUnit get(int index) {
    return units[index];
  }

  /** Starts a run with this many units. */
  void prepare(int count) {
    if (count > units.length) {
      int known = units.length;
      units = Arrays.copyOf(units, count);
      for (int i = known; i < count; i++) {
        units[i] = factory.get();
      }
    }
    this.count = count;
    recentPeak = Math.max(recentPeak, count);
  }

  WorkUnit begin(int index) {
    WorkUnit unit = units[index];
    unit.begin(index, count);
    return unit;
  }

  /** Starts a run that is one unit. */
  WorkUnit beginOnly() {
    prepare(1);
    return begin(0);
  }

  void releaseSpareMemory() {
    int needed = Math.max(1, Math.max(recentPeak, count));
    if (needed < units.length / 2) {
      units = Arrays.copyOf(units, needed);
    }
    recentPeak = 0;
    for (WorkUnit unit : units) {
      unit.releaseSpareMemory();
    }
  }
}
