package dev.phalanx.benchmarks.phalanx.changes;

import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.data.HealthLookup;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;

/** Wounds a few units, and has change detection find them. */
public final class ChangesTrial extends UnitsTrial {
  private final HealthLookup.Writable healths = HealthLookup.Writable.of(world);
  private final Picks picks;

  public ChangesTrial(int count) {
    super(ChangesSchema.builder(), count);
    picks = Script.hit(count);
    spawnAll(UNIT);
  }

  @Override
  public void run() {
    for (int i : picks.next()) {
      healths.setValue(units[i], healths.value(units[i]) - 1);
    }
    super.run();
  }
}
