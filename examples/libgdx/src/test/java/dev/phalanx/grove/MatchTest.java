package dev.phalanx.grove;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.graphics.Color;
import dev.phalanx.grove.data.Carrier;
import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.Item;
import dev.phalanx.grove.data.Look;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Slime;
import dev.phalanx.grove.data.Solid;
import dev.phalanx.grove.data.Sprite;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.grove.rules.WizardsQuery;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
  private record Figure(Picture picture, float x, float y, float z, float stretch, Color tint) {}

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
        other.controls().move.x = -1;
        other.controls().aim.y = 135;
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
    controls.move.y = -1;
    float last = wizard(play(0.5f)).y();
    for (int frame = 0; frame < 20; frame++) {
      float y = wizard(frame(1f / 120)).y();
      assertThat(last - y).isWithin(0.01f).of(90f / 120);
      assertThat(backend.live.values().iterator().next().y).isWithin(0.01f).of(y);
      last = y;
    }
  }

  @Test
  void theWizardStaysOnTheField() {
    controls.move.y = -1;
    assertThat(wizard(play(2)).y()).isWithin(0.1f).of(8);
  }

  @Test
  void figuresComeFromBackToFront() {
    List<Float> depths = play(1.1f).stream().map(Figure::y).toList();
    assertThat(depths.size()).isGreaterThan(20);
    assertThat(depths).isInOrder(Comparator.reverseOrder());
  }

  @Test
  void aClickBetweenStepsFiresOneBoltAtThePointer() {
    controls.aim.x = 0;
    controls.aim.y = 141;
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
    List<Figure> scene = frame(0);
    for (int step = 0; step < 1800 && (match.wave() < 2 || match.wizard().coins() == 0); step++) {
      Figure wizard = wizard(scene);
      nearest(scene, Picture.SLIME)
          .ifPresent(
              slime -> {
                controls.aim.x = slime.x();
                controls.aim.y = slime.y() + 6;
              });
      Figure goal = nearest(scene, Picture.COIN).filter(coin -> coin.y() > 8).orElse(wizard);
      boolean isSafe = match.wave() > 1;
      controls.move.x = isSafe ? goal.x() - wizard.x() : 0;
      controls.move.y = isSafe ? goal.y() - wizard.y() : 0;
      scene = frame(Match.STEP);
    }

    assertThat(match.wave()).isEqualTo(2);
    assertThat(match.wizard().coins()).isGreaterThan(0);
    assertThat(backend.spawnedAssets).containsAtLeast("ZAP", "GLOW", "POP", "PUDDLE", "CHIME");
    assertThat(backend.mostSparks).isAtLeast(10);
  }

  @Test
  void anIdleWizardLosesAndCanStartAgain() {
    long start = match.world.hash();
    play(20);
    assertThat(match.wizard().isDead()).isTrue();
    assertThat(Collections.frequency(backend.spawnedAssets, "OUCH")).isEqualTo(5);
    controls.pressTrigger();
    assertThat(all(play(0.2f), Picture.BOLT)).isEmpty();
    controls.releaseTrigger();

    match.restart();

    assertThat(match.world.hash()).isEqualTo(start);
    play(0.1f);
    assertThat(match.wizard().hearts()).isEqualTo(5);
    assertThat(liveAssets()).containsExactly("RUNE");
  }

  @Test
  void aKeyThatIsHeldThroughARestartStaysHeld() {
    float start = wizard(play(0.1f)).x();
    controls.move.x = 1;
    match.restart();

    assertThat(wizard(play(0.5f)).x()).isGreaterThan(start + 20);
  }

  @Test
  void aWaveComesAtTheNextWholeSecond() {
    assertThat(all(play(0.9f), Picture.SLIME)).isEmpty();
    assertThat(all(play(0.2f), Picture.SLIME)).hasSize(12);
    assertThat(match.world.count(Carrier.class)).isGreaterThan(0);
  }

  @Test
  void aBoltKnocksASlimeBackAndTintsIt() {
    long slime = slimeAt(200, 135, 2);
    controls.aim.set(0, 141);
    controls.pressTrigger();
    controls.releaseTrigger();

    Figure figure = all(play(0.8f), Picture.SLIME).get(0);
    assertThat(match.world.get(slime, Slime.class).health).isEqualTo(1);
    assertThat(figure.x()).isLessThan(192f);
    assertThat(figure.tint().g).isWithin(0.01f).of(Color.SALMON.g);
  }

  @Test
  void dropsFillTheBagAndTheRestStayOnTheGround() {
    for (int i = 0; i <= Wizard.BAG_SLOTS; i++) {
      match.world.add(slimeAt(228, 135, 0), new Carrier(i == 0 ? Item.SCROLL : Item.POTION));
      // Or it would bite as it dies.
      wizardRef().setShield(1);
      play(0.1f);
    }

    assertThat(match.wizard().bag()).hasSize(Wizard.BAG_SLOTS);
    assertThat(match.wizard().bag().subList(0, 2))
        .containsExactly(Item.SCROLL, Item.POTION)
        .inOrder();
    assertThat(all(play(0.1f), Picture.POTION)).hasSize(1);
    assertThat(all(play(0.1f), Picture.SCROLL)).isEmpty();

    match.restart();
    assertThat(match.wizard().bag()).isEmpty();
  }

  @Test
  void aPauseStopsTheRulesTheSpritesAndTheHosts() {
    play(3);
    match.world.add(slimeAt(100, 100, 0), new Carrier(Item.POTION));
    controls.move.x = 1;
    controls.pressTrigger();
    List<Figure> before = play(0.21f);
    List<String> assets = liveAssets();
    long hash = match.world.hash();
    assertThat(assets).containsAtLeast("PUDDLE", "GLOW");
    assertThat(before.stream().map(Figure::picture).toList())
        .containsAtLeast(Picture.COIN, Picture.POTION, Picture.BOLT);

    match.setPaused(true);
    // Longer than any coin, puddle or potion lasts.
    assertThat(play(30)).isEqualTo(before);
    assertThat(liveAssets()).isEqualTo(assets);
    match.setPaused(false);
    assertThat(match.world.hash()).isEqualTo(hash);

    List<Figure> after = play(0.5f);
    assertThat(wizard(after).x()).isGreaterThan(wizard(before).x() + 30);
    assertThat(all(after, Picture.COIN)).isNotEmpty();
    assertThat(liveAssets()).contains("PUDDLE");
  }

  @Test
  void aPauseDoesNotChangeWhatFollows() {
    try (Match other = new Match(new RecordingBackend())) {
      controls.pressTrigger();
      other.controls().pressTrigger();
      for (int frame = 0; frame < 400; frame++) {
        match.setPaused(true);
        match.frame(0.3f);
        match.setPaused(false);
        match.frame(1f / 50);
        other.frame(1f / 50);
      }
      assertThat(match.world.hash()).isEqualTo(other.world.hash());
    }
  }

  @Test
  void aPotionRestoresAHeartWhileTheSlimesStand() {
    wizardRef().setHearts(4);
    wizardRef().bag().addAll(List.of(Item.SCROLL, Item.POTION, Item.POTION));
    List<Figure> before = play(3);
    match.setPaused(true);

    assertThat(match.use(1)).isEqualTo("Potion used.");
    assertThat(match.wizard().hearts()).isEqualTo(5);
    assertThat(play(1)).isEqualTo(before);

    assertThat(match.use(1)).isEqualTo("That would do no good now.");
    assertThat(match.use(2)).isEqualTo("That slot is empty.");
    assertThat(match.wizard().hearts()).isEqualTo(5);
    assertThat(match.wizard().bag()).containsExactly(Item.SCROLL, Item.POTION).inOrder();
  }

  @Test
  void aScrollWoundsNearSlimesInThePauseAndThrowsThemAfterIt() {
    long near = slimeAt(200, 135, 2);
    long far = slimeAt(20, 100, 2);
    wizardRef().bag().add(Item.SCROLL);
    play(0.1f);
    match.setPaused(true);

    assertThat(match.use(0)).isEqualTo("Scroll used.");
    Figure figure = nearest(play(1), Picture.SLIME).orElseThrow();
    assertThat(figure.x()).isEqualTo(200f);
    assertThat(figure.tint().g).isWithin(0.01f).of(Color.SALMON.g);
    assertThat(match.world.get(far, Slime.class).health).isEqualTo(2);

    match.setPaused(false);
    play(0.5f);
    assertThat(match.world.get(near, Transform.class).x()).isLessThan(160f);
  }

  @Test
  void aRestartEndsThePause() {
    match.setPaused(true);
    match.restart();
    controls.move.x = 1;

    assertThat(wizard(play(0.5f)).x()).isGreaterThan(260f);
  }

  @Test
  void aSavedWizardTakesThePlaceOfTheOneInAnotherMatch(@TempDir Path folder) {
    Path file = folder.resolve("wizard.phx");
    Saves.writeVeteran(file);
    controls.move.y = -1;
    List<Figure> before = play(0.5f);
    match.setPaused(true);

    assertThat(match.load(file)).isEqualTo("Loaded the wizard.");
    match.use(0);
    assertThat(match.wizard().hearts()).isEqualTo(4);
    assertThat(match.load(file)).isEqualTo("Loaded the wizard.");

    assertThat(match.wizard().hearts()).isEqualTo(3);
    assertThat(match.wizard().coins()).isEqualTo(7);
    assertThat(match.wizard().bag())
        .containsExactly(Item.POTION, Item.SCROLL, Item.POTION)
        .inOrder();
    assertThat(play(0.1f)).containsExactlyElementsIn(before);

    match.setPaused(false);
    float y = wizard(play(0.4f)).y();
    assertThat(y).isLessThan(wizard(before).y() - 30);
    assertThat(liveAssets()).containsExactly("RUNE");
    assertThat(backend.live.values().iterator().next().y).isWithin(0.1f).of(y);
  }

  @Test
  void aFallenWizardUsesNothingAndLeavesTheSaveAlone(@TempDir Path folder) {
    Path file = folder.resolve("wizard.phx");
    Saves.writeVeteran(file);
    wizardRef().setHearts(0);
    wizardRef().bag().add(Item.POTION);

    assertThat(match.use(0)).contains("no good");
    assertThat(match.save(file)).contains("cannot be saved");
    match.load(file);
    assertThat(match.wizard().hearts()).isEqualTo(3);
  }

  @Test
  void aFileOfNoUseIsReportedAndLosesNothing(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("wizard.phx");
    wizardRef().setCoins(3);
    wizardRef().bag().add(Item.SCROLL);
    long slime = slimeAt(20, 100, 2);
    long hash = match.world.hash();

    assertThat(match.load(file)).isEqualTo("There is no saved wizard yet.");
    assertThat(match.save(file.resolve("below.phx"))).startsWith("Could not write");
    Saves.writeVeteran(file);
    byte[] good = Files.readAllBytes(file);
    for (int i = 0; i < good.length; i++) {
      Files.write(file, Arrays.copyOf(good, i));
      assertThat(match.load(file)).contains("damaged");
      byte[] flipped = good.clone();
      flipped[i] ^= 0x10;
      Files.write(file, flipped);
      assertThat(match.load(file)).contains("damaged");
    }
    assertThat(match.world.hash()).isEqualTo(hash);

    int entities = match.world.count();
    match.world.export(slime).writeTo(file);
    assertThat(match.load(file)).contains("does not hold one wizard");
    assertThat(match.world.count()).isEqualTo(entities);
    assertThat(match.wizard().coins()).isEqualTo(3);
    assertThat(match.wizard().bag()).containsExactly(Item.SCROLL);
  }

  private WizardRef wizardRef() {
    return WizardsQuery.of(match.world).single().wizard();
  }

  /** Spawns a slime that does not walk. */
  private long slimeAt(float x, float y, int health) {
    Slime slime = new Slime();
    slime.health = health;
    return match.world.spawn(
        slime,
        Transform.at(x, y, 0),
        Motion.NONE,
        new Solid(7),
        new Look(Picture.SLIME),
        Sprite.class);
  }

  private List<String> liveAssets() {
    return backend.live.keySet().stream().map(BackendObject::asset).toList();
  }

  /** Runs a frame, and returns what it would draw. */
  private List<Figure> frame(float delta) {
    match.frame(delta);
    List<Figure> scene = new ArrayList<>();
    match.forEachFigure(
        figure -> {
          Sprite sprite = figure.sprite().get();
          scene.add(
              new Figure(
                  figure.look().picture(),
                  sprite.position.x,
                  sprite.position.y,
                  figure.at().z(),
                  sprite.stretch,
                  sprite.tint));
        });
    return scene;
  }

  private List<Figure> play(float seconds) {
    for (int frame = 1; frame < Math.round(seconds * 60); frame++) {
      match.frame(1f / 60);
    }
    return frame(1f / 60);
  }

  private static List<Figure> all(List<Figure> scene, Picture picture) {
    return scene.stream().filter(figure -> figure.picture() == picture).toList();
  }

  private static Figure wizard(List<Figure> scene) {
    return all(scene, Picture.WIZARD).get(0);
  }

  private static Optional<Figure> nearest(List<Figure> scene, Picture picture) {
    Figure wizard = wizard(scene);
    return all(scene, picture).stream()
        .min(
            Comparator.comparingDouble(
                figure -> Math.hypot(figure.x() - wizard.x(), figure.y() - wizard.y())));
  }
}
