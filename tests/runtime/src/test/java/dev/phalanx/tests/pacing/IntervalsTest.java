package dev.phalanx.tests.pacing;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.World;
import dev.phalanx.inspect.ProcessorInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntervalsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aGroupRunsAsOneBlockForEachIntervalWithThatAsItsDelta(int threads) {
    try (World world =
        GameSchema.builder().threads(threads).only(Physics.class, Between.class).build()) {
      Log log = world.subsystem(Log.class);
      world.tick(0.125f);
      assertThat(log.take()).containsExactly("after 0.125");

      world.tick(1);

      assertThat(log.take())
          .containsExactly(
              "accelerate 0.25",
              "accelerate 0.25",
              "collide 0.5",
              "accelerate 0.25",
              "accelerate 0.25",
              "collide 0.5",
              "after 1.0")
          .inOrder();
      assertThat(world.clock().delta()).isEqualTo(1);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30, 60, 100, 144})
  void roundedDeltasNeverMakeARunLate(int ticksPerSecond) {
    try (World world = GameSchema.builder().only(Poisoning.class).build()) {
      for (int tick = 1; tick <= 60 * ticksPerSecond; tick++) {
        world.tick(1f / ticksPerSecond);
        assertThat(world.count(Count.class)).isEqualTo(2 * tick / ticksPerSecond);
      }
    }
  }

  @Test
  void eachRunsCommandsAndSignalsArriveAndCatchingUpIsBounded() {
    try (World world = GameSchema.builder().only(Poisoning.class).build()) {
      List<Integer> pings = new ArrayList<>();
      world.subscribe(Ping.class, (entity, ping) -> pings.add(ping.number()));
      world.tick(1.5f);
      assertThat(pings).containsExactly(1, 2, 3).inOrder();

      world.tick(3600.25f);
      assertThat(world.count(Count.class)).isEqualTo(3 + 256);
      world.tick(0.25f);
      assertThat(world.count(Count.class)).isEqualTo(3 + 256 + 1);
    }
  }

  @Test
  void noTimePassesForWhatIsOff() {
    try (World world = GameSchema.builder().only(Poisoning.class).build()) {
      world.tick(0.25f);
      world.setEnabled(Poisoning.class, false);
      world.tick(10.125f);
      world.setEnabled(Poisoning.class, true);
      world.tick(0.125f);
      assertThat(world.count(Count.class)).isEqualTo(0);
      world.tick(0.125f);
      assertThat(world.count(Count.class)).isEqualTo(1);
    }
  }

  @Test
  void aHandRunProcessorAddsUpTheDeltasOfItsRuns() {
    try (World world = GameSchema.builder().only(Autosaving.class).build()) {
      for (int run = 0; run < 5; run++) {
        world.run(Autosaving.class, 0.5f);
      }
      assertThat(world.subsystem(Log.class).lines).containsExactly("save", "save");
    }
  }

  @Test
  void aRestoredWorldIsAsFarIntoEachInterval() {
    Random random = new Random(1);
    try (World world = GameSchema.builder().threads(1).build();
        World other = GameSchema.builder().threads(3).build()) {
      for (int round = 0; round < 50; round++) {
        other.restore(throughBytes(world.snapshot()));
        float delta = random.nextFloat() / 2;
        world.tick(delta);
        other.tick(delta);
        assertThat(other.subsystem(Log.class).take()).isEqualTo(world.subsystem(Log.class).take());
        assertThat(other.hash()).isEqualTo(world.hash());
        other.tick(0.1f);
        other.subsystem(Log.class).take();
      }
      assertThat(world.count(Count.class)).isGreaterThan(10);
    }
  }

  @Test
  void theInspectorShowsEachProcessorsIntervalAndGroups() {
    try (World world = GameSchema.builder().build()) {
      List<ProcessorInfo> physics = world.inspect().graphs().get(2).processors();

      assertThat(physics.stream().map(ProcessorInfo::every).toList())
          .containsExactly(0.25f, 0.5f, 0f)
          .inOrder();
      assertThat(physics.get(0).groups()).containsExactly(Physics.class, Rules.class).inOrder();
    }
  }
}
