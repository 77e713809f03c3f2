package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RollbackTest {
  private final Rig rig = new Rig();
  private final Play horn = rig.define(rig.host("horn").attached(false).lifeSpan(1));
  private final Play flash = rig.define(rig.host("flash").lifeSpan(1));
  private final Play banner = rig.define(rig.host("banner").interpolated());
  private final World world = rig.world();
  private final Timeline timeline = world.openTimeline();

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void myShotDoesNotSoundAgainBecauseAnotherPlayerFired() {
    Snapshot before = timeline.save(null);
    step(horn, 1);
    assertThat(rig.backend.take()).isEqualTo("spawn 1");

    rollBack(before, () -> step(horn, 9, 1));

    assertThat(rig.backend.take()).matches("spawn \\d{19}");
    assertThat(rig.things("horn")).containsExactly(at(1), at(9)).inOrder();
    assertThat(rig.timeline("horn", 4)).isEqualTo("2220");
  }

  @Test
  void aShotThatWasNeverFiredIsDespawnedAndTheNextDoesNotTakeAnIdInUse() {
    Snapshot before = timeline.save(null);
    step(horn, 9, 1);
    rig.backend.take();

    rollBack(before, () -> step(horn, 1));
    assertThat(rig.backend.take()).isEqualTo("despawn 1");

    step(flash, 5);
    assertThat(rig.backend.object(2).asset()).isEqualTo("horn");
    rig.assertAt("flash", at(5));
  }

  @Test
  void whatACorrectionHasMovedIsOnlyMoved() {
    Snapshot before = timeline.save(null);
    step(horn, 1, 20);
    rig.backend.take();

    rollBack(before, () -> step(horn, 21, 2));

    assertThat(rig.backend.take()).isEqualTo("move 2, move 1");
    assertThat(rig.things("horn")).containsExactly(at(2), at(21)).inOrder();
  }

  @Test
  void aGuestGetsTheObjectsOfTheHostsSnapshotWithNoStep() {
    step(flash, 3);
    try (Rig guest = new Rig()) {
      guest.world().openTimeline().rollBack(1, world.snapshot(), () -> {});
      guest.loop.display(0, 0);

      guest.assertAt("flash", at(3));
    }
  }

  @Test
  void aRollbackRightAfterARestoreSpawnsEachObjectOnce() {
    step(flash, 3);
    Snapshot state = timeline.save(null);
    world.restore(state);

    rollBack(state, () -> rig.steps(1));
    rig.steps(1);

    assertThat(rig.backend.take()).isEqualTo("spawn 1, despawn 1, spawn 1");
  }

  @Test
  void opsThatTheBackendRefusedOutlastARollback() {
    Snapshot before = timeline.save(null);
    rig.backend.callsUntilFailure = 1;
    assertThrows(IllegalStateException.class, () -> step(horn, 1, 2));

    rollBack(before, () -> step(horn, 2));

    assertThat(rig.backend.take()).isEqualTo("spawn 1, spawn 2, despawn 1");
    rig.assertAt("horn", at(2));
  }

  @Test
  void aReplayThatThrowsDoesNotSilenceTheBackend() {
    Snapshot before = timeline.save(null);
    step(horn, 1);
    Runnable failing =
        () -> {
          step(flash, 2);
          throw new ArithmeticException();
        };
    assertThrows(ArithmeticException.class, () -> rollBack(before, failing));

    rig.steps(1);

    assertThat(rig.things("horn")).isEmpty();
    rig.assertAt("flash", at(2));
  }

  @Test
  void anEasedPoseGoesOnFromWhereItWasThoughItsHostIsAnother() {
    long bearer = world.spawn(at(0), Motion.NONE, new Interpolation(4, 100));
    Snapshot before = timeline.save(null);
    rig.play(bearer, banner);
    rig.steps(1);
    rig.loop.display(Rig.STEP, 0);

    timeline.rollBack(
        0,
        before,
        () -> {
          world.set(bearer, at(8));
          rig.play(Entities.NONE, flash.at(at(50)));
          rig.play(bearer, banner);
          rig.steps(1);
        });
    rig.loop.display(Rig.STEP, 0);

    Rig.assertNear(rig.backend.shown.get(1L), at(8 * (1 - (float) Math.exp(-1))));
  }

  @Test
  void steadyMotionIsShownWithNoLagWhateverIsReplayed() {
    long bearer = world.spawn(at(0), new Motion(4, 0, 0, 0, 0, 0));
    rig.play(bearer, banner);
    Runnable step = () -> rig.steps(1);
    for (int tick = 1; tick < 5; tick++) {
      Snapshot before = timeline.save(null);
      step.run();
      for (float share : new float[] {0.2f, 0.7f}) {
        timeline.rollBack(0, before, step);
        rig.loop.display(Rig.STEP / 2, share * Rig.STEP);

        Rig.assertNear(rig.backend.shown.get(1L), at(tick + share));
        assertThat(rig.loop.sinceStep()).isEqualTo(share * Rig.STEP);
      }
    }
    assertThrows(IllegalArgumentException.class, () -> rig.loop.display(0, Float.NaN));
  }

  private void step(Play play, float... places) {
    for (float x : places) {
      rig.play(Entities.NONE, play.at(at(x)));
    }
    rig.steps(1);
  }

  private void rollBack(Snapshot state, Runnable replay) {
    timeline.rollBack(0, state, replay);
    rig.loop.display(0, 0);
  }

  private static Transform at(float x) {
    return Transform.at(x, 0, 0);
  }
}
