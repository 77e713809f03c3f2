package dev.phalanx.benchmarks.phalanx.chase;

import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.units.Target;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;

/** A whole tick that steers each unit towards a random other. */
public final class ChaseTrial extends UnitsTrial {
  public ChaseTrial(int count) {
    super(ChaseSchema.builder(), count);
    spawnAll(unitWith(Target.class));
    for (int i = 0; i < count; i++) {
      world.set(units[i], new Target(units[Script.prey(i, 0, count)]));
    }
  }
}
