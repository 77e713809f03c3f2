package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.host.Host;
import dev.phalanx.host.backend.EffectFinished;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackendTest {
  private final Rig rig = new Rig();

  @ParameterizedTest
  @EnumSource
  void onlyAStandaloneWorldHeedsTheEndOfAnEffect(Mode mode) {
    World world = rig.start(mode);
    long host = world.spawn(Host.at(at(0, 0, 0), rig.host("flash").quantity(4).build()));
    rig.steps(1);
    assertThat(rig.backend.object(1).quantity()).isEqualTo(4);
    world.signals(EffectFinished.class).send(host, new EffectFinished(99));
    assertThat(rig.timeline("flash", 1)).isEqualTo("1");
    world.signals(EffectFinished.class).send(host, new EffectFinished(1));
    assertThat(rig.timeline("flash", 1)).isEqualTo(mode == Mode.STANDALONE ? "0" : "1");
    rig.close();
  }

  @Test
  void theEndOfAnEffectDoesNotEndAHostOfEntities() {
    World world = rig.world();
    long host = world.spawn(Host.at(at(0, 0, 0), rig.host("spark").quantity(2).build()));
    rig.steps(1);
    world.signals(EffectFinished.class).send(host, new EffectFinished(1));
    assertThat(rig.timeline("spark", 2)).isEqualTo("22");
    rig.close();
  }

  @Test
  void aRefreshRollsNothingAndPutsAnUnattachedObjectWhereItWas() {
    World world = rig.world();
    long runner = world.spawn(at(0, 0, 0), new Motion(4, 0, 0, 0, 0, 0));
    world.spawn(Host.on(runner, rig.host("flash").gate(null, new SpawnGate(0, 1, 1, 0)).build()));
    world.spawn(Host.on(runner, rig.host("horn").attached(false).build()));
    rig.steps(2);
    world.spawn(new Behaviour(null));
    rig.backend.take();
    world.restore(world.snapshot());
    world.restore(world.snapshot());
    rig.steps(1);
    assertThat(rig.backend.take()).isEqualTo("despawn 1, despawn 2, spawn 1, spawn 2");
    rig.assertAt("flash", at(3, 0, 0));
    rig.assertAt("horn", at(1, 0, 0));
    rig.steps(1);
    rig.close();
    assertThat(rig.backend.take()).isEqualTo("move 1, despawn 1, despawn 2");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anIdIsDespawnedBeforeARestoredWorldGivesItToAnotherKind(boolean closesAfterAFailure) {
    World world = rig.world();
    Snapshot empty = world.snapshot();
    world.spawn(Host.at(at(0, 0, 0), rig.host("horn").build()));
    rig.steps(1);
    world.restore(empty);
    world.spawn(Host.at(at(0, 0, 0), rig.host("flash").build()));
    if (closesAfterAFailure) {
      rig.backend.callsUntilFailure = 0;
      assertThrows(IllegalStateException.class, () -> rig.steps(1));
    } else {
      rig.steps(1);
    }
    rig.close();
    assertThat(rig.backend.take()).isEqualTo("spawn 1, despawn 1, spawn 1, despawn 1");
  }

  @Test
  void aFailedRestoreLeavesTheBackendAndTheBatchesWhole() {
    World world = rig.world();
    world.spawn(Host.at(at(1, 0, 0), rig.host("spark").build()));
    world.spawn(Host.at(at(1, 0, 0), rig.host("horn").build()));
    rig.loop.frame(Rig.STEP);
    Snapshot snapshot = world.snapshot();
    rig.log.failsNextLoad = true;
    assertThrows(RuntimeException.class, () -> world.restore(snapshot));
    world.spawn(Host.at(at(2, 0, 0), rig.host("spark").build()));
    rig.loop.frame(Rig.STEP);
    rig.assertAt("horn", at(1, 0, 0));
    assertThat(Arrays.copyOf(rig.backend.pushed.get(0).visible(), 3))
        .isEqualTo(new boolean[] {true, true, false});
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14})
  void anOpThatThrowsIsReportedAndDeliveredLater(int failing) {
    spawnThreeOnARunner(0.75f);
    rig.backend.callsUntilFailure = failing;
    List<String> failures = new ArrayList<>();
    for (int step = 1; step <= 5; step++) {
      if (step == 3) {
        rig.world().restore(rig.world().snapshot());
      }
      try {
        rig.loop.frame(Rig.STEP);
      } catch (IllegalStateException e) {
        failures.add(e.toString());
      }
    }
    assertThat(failures).hasSize(1);
    assertThat(failures.get(0)).containsMatch("threw on the .* kept .* The engine is busy");
    for (int id = 1; id <= 3; id++) {
      String suffix = " " + id;
      assertThat(
              rig.backend.ops.stream()
                  .filter(op -> op.endsWith(suffix))
                  .map(op -> op.replace(suffix, ""))
                  .toList())
          .containsExactly("spawn", "move", "despawn", "spawn", "despawn")
          .inOrder();
    }
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void closeGoesOnPastAFailureAndReportsIt(int failing) {
    spawnThreeOnARunner(-1);
    rig.steps(1);
    rig.backend.callsUntilFailure = failing;
    RuntimeException failure = assertThrows(RuntimeException.class, rig.world()::close);
    assertThat(failure)
        .hasMessageThat()
        .contains("the despawn of BackendObject[id=" + (failing + 1));
    assertThat(rig.backend.live.keySet()).containsExactly(failing + 1L);
  }

  @Test
  void closeSendsNothingMoreForAnObjectWhoseSpawnItGaveUp() {
    spawnThreeOnARunner(-1);
    for (int step = 0; step < 2; step++) {
      rig.backend.callsUntilFailure = 0;
      assertThrows(IllegalStateException.class, rig.loop::step);
    }
    rig.backend.callsUntilFailure = 0;
    assertThat(assertThrows(RuntimeException.class, rig.world()::close))
        .hasMessageThat()
        .contains("the spawn of BackendObject[id=1");
    assertThat(rig.backend.take())
        .isEqualTo("spawn 2, spawn 3, move 2, move 3, despawn 2, despawn 3");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void whatAFrameCouldNotShowOrPushComesInTheNext(int failing) {
    rig.world().spawn(Host.at(at(1, 0, 0), rig.host("flash").interpolated().build()));
    rig.world().spawn(Host.at(at(1, 0, 0), rig.host("spark").build()));
    rig.backend.callsUntilFailure = failing;
    assertThrows(UnsupportedOperationException.class, () -> rig.loop.frame(Rig.STEP));
    rig.loop.frame(0.01f);
    assertThat(rig.backend.shown).containsExactly(1L, at(1, 0, 0));
    assertThat(rig.backend.pushed).hasSize(1);
    rig.close();
  }

  private void spawnThreeOnARunner(float lifeSpan) {
    long runner = rig.world().spawn(at(0, 0, 0), new Motion(4, 0, 0, 0, 0, 0));
    for (String asset : List.of("flash", "horn", "horn")) {
      rig.world().spawn(Host.on(runner, rig.host(asset).lifeSpan(lifeSpan).build()));
    }
  }
}
