package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.Subscription;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.host.Host;
import dev.phalanx.inspect.StepListener;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each step runs the phases and their hooks once, and then the stages. */
class PhasesTest {
  private static final String STEP = "<p>SDMAH";

  private final List<Rig> rigs = new ArrayList<>();

  @AfterEach
  void close() {
    rigs.forEach(Rig::close);
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,144", "2,3", "3,4", "3,60", "5,1", "5,7", "5,144"})
  void atAnyFrameRate(int subTicks, int framesPerSecond) {
    Rig rig = hooked(subTicks);
    for (int steps = 0; steps < 12; ) {
      steps += rig.loop.frame(1f / framesPerSecond, 12 - steps);
    }
    rig.loop.frame(1, 0);

    assertThat(rig.log.take()).isEqualTo(STEP.repeat(12));
    assertThat(rig.log.deltas).containsExactly(Rig.STEP);
    assertThat(rig.world().clock().time()).isEqualTo(12.0 * Rig.STEP);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4})
  void acrossASnapshotInTheMiddleOfAStep(int stagesRun) {
    Rig first = hooked(5);
    first.loop.frame((stagesRun + 0.5f) * Rig.STEP / 5);
    Rig second = hooked(1);
    second.world().restore(first.world().snapshot());
    second.steps(2);

    assertThat(first.log.take() + second.log.take()).isEqualTo(STEP.repeat(2));
  }

  @Test
  void aRestoreToTheStartOfAStepRunsThemAgain() {
    Rig rig = hooked(5);
    Snapshot start = rig.world().snapshot();
    rig.loop.frame(Rig.STEP / 2);
    rig.world().restore(start);
    rig.steps(1);

    assertThat(rig.log.take()).isEqualTo("<p>SD" + STEP);
  }

  @Test
  void opsCarryWhatAReceiverInAPhaseDidInThisStep() {
    Rig rig = hooked(1);
    World world = rig.world();
    long tank = world.spawn(at(0, 0, 0));
    world.spawn(Host.on(tank, rig.host("flash").build()));
    rig.steps(1);
    world.signals(StageLog.Shove.class).send(tank, new StageLog.Shove(7));
    rig.steps(1);

    rig.assertAt("flash", at(7, 0, 0));
  }

  @Test
  void aTickThatThrowsIsNotRunAgainAndCostsNoStage() {
    Rig rig = hooked(1);
    Subscription failing =
        rig.world()
            .onPhaseEnd(
                Phase.POST_PHYSICS,
                () -> {
                  throw new IllegalStateException("The hook fails.");
                });
    assertThrows(ProcessorException.class, rig.loop::step);
    failing.cancel();
    assertThat(rig.log.take()).isEqualTo("<p");
    Rig loaded = hooked(1);
    loaded.world().restore(rig.world().snapshot());

    for (Rig each : List.of(rig, loaded)) {
      each.steps(2);
      assertThat(each.log.take()).isEqualTo("SDMAH" + STEP);
      assertThat(each.world().clock().index()).isEqualTo(2);
    }
  }

  @Test
  void aStepThatAListenerRefusesIsRunWholeLater() {
    Rig rig = hooked(1);
    StepListener refusing =
        () -> {
          throw new IllegalStateException("Not now.");
        };
    rig.world().inspect().watch(refusing);
    assertThrows(IllegalStateException.class, rig.loop::step);
    rig.world().inspect().unwatch(refusing);
    rig.steps(1);

    assertThat(rig.log.take()).isEqualTo(STEP);
  }

  @Test
  void aSnapshotThatAListenerTakesIsFromBeforeTheStep() {
    Rig rig = hooked(1);
    List<Snapshot> taken = new ArrayList<>();
    rig.world().inspect().watch(() -> taken.add(rig.world().snapshot()));
    rig.steps(1);
    rig.world().restore(taken.get(0));
    rig.steps(1);

    assertThat(rig.log.take()).isEqualTo(STEP.repeat(2));
  }

  private Rig hooked(int subTicks) {
    Rig rig = new Rig(subTicks, 4);
    rigs.add(rig);
    rig.world().onPhaseStart(Phase.PRE_PHYSICS, () -> rig.log.ran.append('<'));
    rig.world().onPhaseEnd(Phase.FRAME_END, () -> rig.log.ran.append('>'));
    return rig;
  }
}
