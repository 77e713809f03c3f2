package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hunters as plain objects. Each unit lists who is after it, which is a multimap kept by hand. */
public final class ObjectHunters implements Trial {
  private final Hunter[] units;
  private final Picks retargeting;
  private final Picks killed;
  private int tick;

  private static final class Hunter extends Unit {
    final List<Hunter> hunters = new ArrayList<>();
    @Nullable Hunter prey;

    Hunter(int index) {
      super(index);
    }

    void hunt(@Nullable Hunter next) {
      if (prey != null) {
        prey.hunters.remove(this);
      }
      prey = next;
      if (next != null) {
        next.hunters.add(this);
      }
    }

    void die() {
      hunt(null);
      for (Hunter hunter : hunters) {
        hunter.prey = null;
        hunter.health++;
      }
    }
  }

  public ObjectHunters(int count) {
    units = new Hunter[count];
    Arrays.setAll(units, Hunter::new);
    retargeting = Script.retargeting(count);
    killed = Script.hit(count);
    for (int i = 0; i < count; i++) {
      retarget(i);
    }
  }

  @Override
  public void run() {
    tick++;
    for (int i : retargeting.next()) {
      retarget(i);
    }
    for (int i : killed.next()) {
      units[i].die();
      units[i] = new Hunter(i);
    }
  }

  private void retarget(int unit) {
    units[unit].hunt(units[Script.prey(unit, tick, units.length)]);
  }

  @Override
  public long digest() {
    return Digest.inOrder(units.length, i -> units[i].digest());
  }
}
