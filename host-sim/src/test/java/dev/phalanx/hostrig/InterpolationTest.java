package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;
import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterpolationTest {
  /** Halves an error in an eighth of a second. */
  private static final Interpolation HALVING = new Interpolation((float) (8 * Math.log(2)), 10);

  private final Rig rig = new Rig();

  @AfterEach
  void close() {
    rig.close();
  }

  @ParameterizedTest
  @CsvSource({"flash,1", "flash,16", "banner,4", "horn,4", "spark,1", "spark,16"})
  void anErrorDecaysTheSameAtAnyFrameRate(String asset, int frames) {
    jump(carry(asset, Motion.NONE), at(8, 0, 0).facing(2).scaled(3));
    for (int frame = 0; frame < frames; frame++) {
      rig.loop.frame(0.125f / frames);
    }
    Rig.assertNear(shown(), at(4, 0, 0).facing(1).scaled(2));
  }

  @Test
  void anErrorBeyondTheSnapDistanceIsRemovedAtOnce() {
    jump(carry("flash", Motion.NONE), at(0, 10.5f, 0));
    rig.loop.frame(0.01f);
    assertThat(shown()).isEqualTo(at(0, 10.5f, 0));
  }

  @ParameterizedTest
  @CsvSource({"0,0.001", "0.00009,0.001", "0.0002,0.0002"})
  void aTinyDeltaCountsAsAMillisecond(float delta, double counted) {
    jump(carry("flash", Motion.NONE), at(8, 0, 0));
    rig.loop.frame(delta);
    Rig.assertNear(shown(), at((float) (8 - 8 * Math.pow(0.5, 8 * counted)), 0, 0));
  }

  @Test
  void steadyMotionIsShownWithNoLagAndStandsStillInAPause() {
    carry("flash", new Motion(4, 0, 0, 0, 0, 0));
    for (int frame = 1; frame <= 12; frame++) {
      rig.loop.frame(0.1f);
      Rig.assertNear(shown(), at(1 + 0.4f * frame, 0, 0));
    }
    rig.loop.frame(0.1f, 0);
    Rig.assertNear(shown(), at(5.8f, 0, 0));
  }

  @Test
  void aTurnIsPredictedByTheAngularVelocity() {
    carry("flash", new Motion(0, 0, 0, 0, 0, 3));
    rig.loop.frame(0.2f);
    Rig.assertNear(shown(), at(0, 0, 0).facing(0.6));
  }

  @Test
  void aReusedHostSnapsOnItsFirstAppearance() {
    Play flash = rig.define(rig.host("flash").interpolated().lifeSpan(0));
    rig.play(Entities.NONE, flash);
    rig.loop.frame(Rig.STEP);
    rig.steps(1);
    rig.play(Entities.NONE, flash.at(at(1, 0, 0)));
    rig.steps(1);
    rig.loop.frame(0.01f);
    assertThat(rig.backend.shown).containsEntry(2L, at(1, 0, 0));
  }

  @Test
  void onlyDirtyBatchesArePushed() {
    World world = rig.world();
    world.spawn(Host.at(at(0, 0, 0), rig.host("spark").quantity(RenderBatch.SLOTS).build()));
    assertThat(pushedInAStep()).containsExactly(0);
    long carrier = world.spawn(at(0, 0, 0));
    long host = world.spawn(Host.on(carrier, rig.host("spark").build()));
    assertThat(pushedInAStep()).containsExactly(1);
    assertThat(pushedInAStep()).isEmpty();
    world.set(carrier, at(6, 0, 0));
    assertThat(pushedInAStep()).containsExactly(1);
    RenderBatch batch = rig.backend.pushed.get(0);
    assertThat(batch.transforms()[0]).isEqualTo(6f);
    assertThat(batch.startTimes()[0]).isEqualTo(0.5);
    world.destroy(host);
    assertThat(pushedInAStep()).containsExactly(1);
    assertThat(batch.visible()[0]).isFalse();
  }

  private List<Integer> pushedInAStep() {
    rig.backend.pushed.clear();
    rig.loop.frame(Rig.STEP);
    return rig.backend.pushed.stream().map(RenderBatch::index).toList();
  }

  private long carry(String asset, Motion motion) {
    long carrier = rig.world().spawn(at(0, 0, 0), motion, HALVING);
    rig.world().spawn(Host.on(carrier, rig.host(asset).interpolated().build()));
    rig.loop.frame(Rig.STEP);
    return carrier;
  }

  private void jump(long carrier, Transform to) {
    rig.world().set(carrier, to);
    rig.steps(1);
  }

  private Transform shown() {
    if (rig.backend.pushed.isEmpty()) {
      return requireNonNull(rig.backend.shown.get(1L));
    }
    float[] t = rig.backend.pushed.get(0).transforms();
    return new Transform(t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9]);
  }
}
