package dev.phalanx.battle.rules;

import dev.phalanx.Local;
import dev.phalanx.Locals;
import dev.phalanx.battle.data.Army;
import dev.phalanx.battle.data.Bits;
import dev.phalanx.battle.data.HealthView;
import dev.phalanx.host.space.TransformView;

/** Sums up what the grid takes from the units, and their order, far faster than it is sorted. */
final class UnitDigest implements Local {
  private long sum;

  static long of(Locals<UnitDigest> parts) {
    long whole = 0;
    for (UnitDigest part : parts) {
      whole = Bits.mix(whole + part.sum);
    }
    return whole;
  }

  void addIfAlive(long unit, TransformView at, HealthView health, Army army) {
    if (health.points() > 0) {
      long place = ((long) Float.floatToRawIntBits(at.x()) << 32) + Float.floatToRawIntBits(at.y());
      sum = Bits.mix(sum + Bits.mix(Bits.mix(place) + unit) + army.mask());
    }
  }

  @Override
  public void reset() {
    sum = 0;
  }
}
