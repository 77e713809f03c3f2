package dev.phalanx.tests.emptysave;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Lifecycle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class EmptySaveTest {
  @Schema
  interface Game {}

  @Subsystem
  static class Boss implements Lifecycle {
    int rage;

    @Override
    public void save(DataOutput out) throws IOException {
      if (rage != 0) {
        out.writeInt(rage);
      }
    }

    @Override
    public void load(DataInput in) throws IOException {
      rage = in.readInt();
    }
  }

  @Test
  void aStateThatWasSavedAsNothingIsNotLeftBehindInSilence() {
    try (World world = EmptySaveTest_GameSchema.builder().build()) {
      Snapshot calm = world.snapshot();
      world.restore(calm);
      world.subsystem(Boss.class).rage = 7;
      long entity = world.spawn();

      assertThat(assertThrows(IllegalStateException.class, () -> world.restore(calm)))
          .hasMessageThat()
          .contains("Boss.save wrote nothing");
      assertThat(world.isAlive(entity)).isTrue();
    }
  }
}
