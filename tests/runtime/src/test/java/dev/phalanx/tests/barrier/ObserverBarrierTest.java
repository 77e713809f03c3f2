package dev.phalanx.tests.barrier;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Commands;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import org.junit.jupiter.api.Test;

class ObserverBarrierTest {
  @Schema
  interface Game {}

  @Fragment
  record Egg(int size) {}

  @Processor(before = Gate.class)
  static class Hen {
    @Execute
    void lay(Commands commands) {
      commands.spawn(new Egg(4));
    }
  }

  @Processor(flushAfter = true)
  static class Gate {
    @OnAdd(Egg.class)
    void notice() {}
  }

  @Processor(after = Gate.class)
  static class Farmer {
    int gathered;

    @ForEach
    void gather(ObserverBarrierTest_EggView egg) {
      gathered += egg.size();
    }
  }

  @Test
  void aProcessorWithOnlyObserversStillFlushes() {
    Farmer farmer = new Farmer();
    try (World world = ObserverBarrierTest_GameSchema.builder().processor(farmer).build()) {
      world.tick(1);
    }

    assertThat(farmer.gathered).isEqualTo(4);
  }
}
