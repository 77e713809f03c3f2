package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.host.Host;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Motion;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopTest {
  @ParameterizedTest
  @CsvSource({"1,|||pSDMAH|", "2,|pSDM||AH|", "4,pSD|M|A|H|", "5,pS|D|M|AH|"})
  void subTicksSpreadAStepOverFrames(int subTicks, String expected) {
    try (Rig rig = new Rig(subTicks, 4)) {
      rig.world();
      for (int step = 0; step < 3; step++) {
        for (int frame = 1; frame <= 4; frame++) {
          assertThat(rig.loop.frame(Rig.STEP / 4)).isEqualTo(frame / 4);
          rig.log.ran.append('|');
        }
        assertThat(rig.log.take()).isEqualTo(expected);
      }
      assertThat(rig.log.deltas).containsExactly(Rig.STEP);
    }
  }

  @Test
  void aSlowFrameCatchesUpByABoundedNumberOfStepsAndDropsTheRest() {
    try (Rig rig = new Rig(1, 3)) {
      rig.world();
      assertThat(rig.loop.frame(0.5f)).isEqualTo(2);
      assertThat(rig.loop.frame(100.125f)).isEqualTo(3);
      assertThat(rig.loop.frame(0)).isEqualTo(0);
      assertThat(rig.loop.frame(100, 0)).isEqualTo(0);
      assertThat(rig.loop.sinceStep()).isEqualTo(0.125f);
      assertThat(rig.log.take()).isEqualTo("pSDMAH".repeat(5));
    }
  }

  @Test
  void aSaveFromMidStepGoesOnInAnotherWorld(@TempDir Path folder) throws IOException {
    try (Rig first = new Rig(2, 4);
        Rig second = new Rig()) {
      defineTree(second);
      Play tree = defineTree(first);
      long runner = first.world().spawn(at(0, 0, 0), new Motion(4, 0, 0, 0, 0, 0));
      for (int step = 0; step < 6; step++) {
        first.play(runner, tree);
        first.play(Entities.NONE, tree);
        first.loop.frame(Rig.STEP);
      }
      first.play(runner, tree);
      first.loop.frame(Rig.STEP / 2);
      first.world().snapshot().writeTo(folder.resolve("save"));
      second.world().restore(Snapshot.readFrom(folder.resolve("save")));
      for (int step = 0; step < 6; step++) {
        first.loop.frame(Rig.STEP, 1);
        second.steps(1);
        assertThat(second.world().hash()).isEqualTo(first.world().hash());
        assertThat(second.backend.live).isEqualTo(first.backend.live);
        first.play(runner, tree);
        second.play(runner, tree);
      }
      assertThat(second.backend.live).isNotEmpty();
      assertThat(second.log.take()).isEqualTo("AH" + "pSDMAH".repeat(5));
    }
  }

  @ParameterizedTest
  @CsvSource({"0.125,00111111,111111111100", "0.5,0111,1110"})
  void timersKeepTheirSecondsInALoopWithAnotherStep(float step, String delayed, String living) {
    try (Rig first = new Rig();
        Rig second = new Rig(step)) {
      first.world().spawn(Host.at(at(0, 0, 0), first.host("horn").delay(0.5f).build()));
      first.world().spawn(Host.at(at(0, 0, 0), first.host("flash").lifeSpan(1.5f).build()));
      first.steps(1);
      Snapshot save = first.world().snapshot();

      second.world().restore(save);
      assertThat(second.timeline("horn", delayed.length())).isEqualTo(delayed);
      second.world().restore(save);
      assertThat(second.timeline("flash", living.length())).isEqualTo(living);
    }
  }

  @Test
  void framesChangeNothingInTheSimulation() {
    try (Rig rig = new Rig()) {
      Play tree = defineTree(rig);
      rig.play(rig.world().spawn(at(0, 0, 0), new Motion(4, 0, 0, 0, 0, 0)), tree);
      for (int step = 0; step < 8; step++) {
        rig.steps(1);
        long hash = rig.world().hash();
        rig.loop.frame(0.01f);
        assertThat(rig.world().hash()).isEqualTo(hash);
      }
      assertThat(rig.backend.pushed).isNotEmpty();
    }
  }

  private static Play defineTree(Rig rig) {
    return rig.catalog.define(
        "tree",
        HostTree.of(
            rig.host("banner").lifeSpan(0.5f).interpolated().build(),
            HostTree.of(rig.host("spark").interpolated().build()),
            HostTree.of(rig.host("arrow").gate(null, new SpawnGate(0, 0.5f, 0, 0.5f)).build())));
  }
}
