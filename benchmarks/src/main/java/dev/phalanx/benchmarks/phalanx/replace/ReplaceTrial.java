package dev.phalanx.benchmarks.phalanx.replace;

import dev.phalanx.Template;
import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.Arrays;

/** Destroys and spawns scattered units by direct calls, then moves all in a tick. */
public final class ReplaceTrial extends UnitsTrial {
  private final Template[] kinds = new Template[Script.KINDS];
  private final Picks picks;

  public ReplaceTrial(int count) {
    super(ReplaceSchema.builder(), count);
    picks = Script.replaced(count);
    Arrays.setAll(kinds, kind -> unitWith(Inputs.bits(kind, Replace.MARKS).toArray()));
    for (int i = 0; i < count; i++) {
      spawn(i, kinds[Script.kind(i)]);
    }
  }

  @Override
  public void run() {
    for (int i : picks.next()) {
      world.destroy(units[i]);
      spawn(i, kinds[Script.kind(i)]);
    }
    super.run();
  }

  @Override
  protected int kind(long unit) {
    return Script.kindOf(Replace.MARKS, mark -> world.has(unit, mark));
  }
}
