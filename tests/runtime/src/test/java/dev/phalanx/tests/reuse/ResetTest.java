package dev.phalanx.tests.reuse;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Tag;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResetTest {
  @Schema
  interface Game {}

  @Fragment
  record Aim(float speed) {
    Aim {
      if (speed <= 0) {
        throw new IllegalArgumentException("no speed");
      }
    }
  }

  @Fragment
  static class Fuel {
    int left = 3;
  }

  @SharedFragment
  record Side(int number) {}

  @Tag(sparse = true)
  record Lit() {}

  @Processor
  static class Gauge {
    int shown;

    @ForEach(changed = Fuel.class)
    void read(ResetTest_FuelView fuel) {
      shown = fuel.left();
    }
  }

  @Test
  void givesWhatASpawnWouldAndAddsNothing() {
    Gauge gauge = new Gauge();
    try (World world = ResetTest_GameSchema.builder().processor(gauge).build()) {
      Fuel used = new Fuel();
      used.left = 1;
      long arrow = world.spawn(new Aim(5), used, new Side(2), Lit.class);
      long bare = world.spawn();
      world.tick(1);

      for (Class<?> type : List.of(Aim.class, Fuel.class, Lit.class)) {
        world.commands().reset(arrow, type);
        world.commands().reset(bare, type);
      }
      world.flush();
      world.tick(1);
      assertThat(gauge.shown).isEqualTo(3);
      assertThat(ResetTest_AimLookup.of(world).speed(arrow)).isEqualTo(0);
      assertThat(world.count(Aim.class)).isEqualTo(1);
      assertThat(world.count(Lit.class)).isEqualTo(1);

      world.commands().reset(arrow, Side.class);
      world.flush();
      assertThat(world.get(arrow, Side.class)).isEqualTo(new Side(0));
    }
  }
}
