package dev.phalanx.benchmarks.phalanx.hunters;

import dev.phalanx.Template;
import dev.phalanx.benchmarks.game.Picks;
import dev.phalanx.benchmarks.game.Script;
import dev.phalanx.benchmarks.phalanx.data.HealthLookup;
import dev.phalanx.benchmarks.phalanx.units.UnitsTrial;
import java.util.stream.IntStream;

/** Some units take new prey, some die and are spawned afresh, and their hunters feed. */
public final class HuntersTrial extends UnitsTrial {
  private static final Template HUNTER = unitWith(Hunt.class);

  private final HuntLookup.Writable targets = HuntLookup.Writable.of(world);
  private final HuntIndex hunts = HuntIndex.of(world);
  private final HealthLookup.Writable healths = HealthLookup.Writable.of(world);

  private final Picks retargeting;
  private final Picks killed;
  private int tick;

  public HuntersTrial(int count) {
    super(HuntersSchema.builder(), count);
    retargeting = Script.retargeting(count);
    killed = Script.hit(count);
    spawnAll(HUNTER);
    IntStream.range(0, count).forEach(this::retarget);
  }

  @Override
  public void run() {
    tick++;
    for (int i : retargeting.next()) {
      retarget(i);
    }
    for (int i : killed.next()) {
      hunts.forEachWithPrey(units[i], this::feed);
      world.destroy(units[i]);
      spawn(i, HUNTER);
    }
    super.run();
  }

  private void retarget(int unit) {
    targets.setPrey(units[unit], units[Script.prey(unit, tick, units.length)]);
  }

  private void feed(long hunter) {
    healths.setValue(hunter, healths.value(hunter) + 1);
  }
}
