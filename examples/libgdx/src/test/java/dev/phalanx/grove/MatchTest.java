package dev.phalanx.grove;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.view.Scene;
import dev.phalanx.grove.view.Scene.Figure;
import dev.phalanx.host.backend.BackendObject;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MatchTest {
  private final RecordingBackend backend = new RecordingBackend();
  private final Match match = new Match(backend);
  private final Controls controls = match.controls();

  @AfterEach
  void closingEmptiesTheBackend() {
    match.close();
    assertThat(backend.live).isEmpty();
  }

  @Test
  void theFrameRateDoesNotChangeTheGame() {
    Set<Long> hashes = new HashSet<>();
    for (int fps : new int[] {15, 60, 144}) {
      try (Match other = new Match(new RecordingBackend())) {
        other.controls().moveX = -1;
        other.controls().aimY = 135;
        other.controls().pressTrigger();
        for (int frame = 0; frame < 6 * fps; frame++) {
          other.frame(1f / fps);
        }
        other.frame(Match.STEP / 2);
        hashes.add(other.world.hash());
      }
    }
    assertThat(hashes).hasSize(1);
    assertThat(hashes).doesNotContain(match.world.hash());
  }

  @Test
  void theWizardAndItsRuneMoveEvenlyBetweenSteps() {
    controls.moveY = -1;
    float last = wizard(play(0.5f)).y();
    for (int frame = 0; frame < 20; frame++) {
      float y = wizard(match.frame(1f / 120)).y();
      assertThat(last - y).isWithin(0.01f).of(90f / 120);
      assertThat(backend.live.values().iterator().next().y).isWithin(0.01f).of(y);
      last = y;
    }
  }

  @Test
  void theWizardStaysOnTheField() {
    controls.moveY = -1;
    assertThat(wizard(play(2)).y()).isWithin(0.1f).of(8);
  }

  @Test
  void figuresComeFromBackToFront() {
    List<Float> depths = play(1).figures.stream().map(Figure::y).toList();
    assertThat(depths.size()).isGreaterThan(20);
    assertThat(depths).isInOrder(Comparator.reverseOrder());
  }

  @Test
  void aClickBetweenStepsFiresOneBoltAtThePointer() {
    controls.aimX = 0;
    controls.aimY = 141;
    controls.pressTrigger();
    controls.releaseTrigger();

    List<Figure> bolts = all(play(0.5f), Picture.BOLT);
    assertThat(bolts).hasSize(1);
    assertThat(bolts.get(0).x()).isLessThan(140f);
    assertThat(bolts.get(0).y() + bolts.get(0).z()).isWithin(0.1f).of(141);
  }

  @Test
  void shootingSlimesBringsCoinsAndTheNextWave() {
    controls.pressTrigger();
    Scene scene = match.frame(0);
    for (int step = 0; step < 1800 && (scene.wave == 1 || scene.coins == 0); step++) {
      Figure wizard = wizard(scene);
      nearest(scene, Picture.SLIME)
          .ifPresent(
              slime -> {
                controls.aimX = slime.x();
                controls.aimY = slime.y() + 6;
              });
      Figure goal = nearest(scene, Picture.COIN).filter(coin -> coin.y() > 8).orElse(wizard);
      boolean isSafe = scene.wave > 1;
      controls.moveX = isSafe ? goal.x() - wizard.x() : 0;
      controls.moveY = isSafe ? goal.y() - wizard.y() : 0;
      scene = match.frame(Match.STEP);
    }

    assertThat(scene.wave).isEqualTo(2);
    assertThat(scene.coins).isGreaterThan(0);
    assertThat(backend.spawnedAssets).containsAtLeast("ZAP", "GLOW", "POP", "PUDDLE", "CHIME");
    assertThat(backend.mostSparks).isAtLeast(10);
  }

  @Test
  void anIdleWizardLosesAndCanStartAgain() {
    long start = match.world.hash();
    assertThat(play(20).hearts).isEqualTo(0);
    assertThat(Collections.frequency(backend.spawnedAssets, "OUCH")).isEqualTo(5);
    controls.pressTrigger();
    assertThat(all(play(0.2f), Picture.BOLT)).isEmpty();
    controls.releaseTrigger();

    match.restart();

    assertThat(match.world.hash()).isEqualTo(start);
    assertThat(play(0.1f).hearts).isEqualTo(5);
    assertThat(backend.live.keySet().stream().map(BackendObject::asset).toList())
        .containsExactly("RUNE");
  }

  @Test
  void aKeyThatIsHeldThroughARestartStaysHeld() {
    float start = wizard(play(0.1f)).x();
    controls.moveX = 1;
    match.restart();

    assertThat(wizard(play(0.5f)).x()).isGreaterThan(start + 20);
  }

  private Scene play(float seconds) {
    for (int frame = 1; frame < Math.round(seconds * 60); frame++) {
      match.frame(1f / 60);
    }
    return match.frame(1f / 60);
  }

  private static List<Figure> all(Scene scene, Picture picture) {
    return scene.figures.stream().filter(figure -> figure.picture() == picture).toList();
  }

  private static Figure wizard(Scene scene) {
    return all(scene, Picture.WIZARD).get(0);
  }

  private static Optional<Figure> nearest(Scene scene, Picture picture) {
    Figure wizard = wizard(scene);
    return all(scene, picture).stream()
        .min(
            Comparator.comparingDouble(
                figure -> Math.hypot(figure.x() - wizard.x(), figure.y() - wizard.y())));
  }
}
