package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_UP;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import dev.phalanx.examples.TutorialProject.Build;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Follows the tutorial, and plays its game. {@link TutorialProject} says how the page is read. */
class TutorialTest {
  private static final Path PAGE = Path.of("../docs/tutorial.md");
  private static final int PLAYER = 0xffc83d;
  private static final int GROUND = 0x1d2b3a;

  private static TutorialProject project;
  private static List<Build> builds;
  private static URLClassLoader finished;

  @TempDir Path saves;

  @BeforeAll
  static void followThePage(@TempDir Path folder) throws IOException {
    System.setProperty("java.awt.headless", "true");
    project = new TutorialProject(folder);
    builds = project.follow(new Page(PAGE).blocks);
    finished = builds.get(builds.size() - 1).loader();
  }

  @AfterAll
  static void closeTheClasses() throws IOException {
    finished.close();
  }

  @Test
  void eachStepCompilesWithoutWarnings() {
    List<Build> steps = builds.stream().filter(build -> !build.equals(cycle())).toList();

    assertThat(steps).hasSize(6);
    for (int i = 0; i < steps.size(); i++) {
      assertWithMessage("Step %s", i + 1).that(steps.get(i).diagnostics()).isEmpty();
    }
  }

  @Test
  void thePomNamesThisVersionOfPhalanx() throws IOException {
    String version = phalanxVersionsIn(Path.of("pom.xml")).get(0);

    assertThat(phalanxVersionsIn(PAGE)).containsExactly(version, version);
  }

  @Test
  void theFirstStepPrintsWhatThePageSays() throws Exception {
    try (URLClassLoader loader = builds.get(0).loader()) {
      Method main = loader.loadClass("game.Main").getMethod("main", String[].class);
      Printed printed =
          Printed.by(
              () -> {
                main.invoke(null, (Object) new String[0]);
                return 0;
              });

      assertThat(printed.out()).containsExactlyElementsIn(builds.get(0).quoted());
    }
  }

  @Test
  void theCycleFailsWithTheQuotedMessageAlone() {
    assertThat(cycle().diagnostics()).hasSize(1);
    Diagnostic<? extends JavaFileObject> error = cycle().diagnostics().get(0);

    assertThat(error.getKind()).isEqualTo(Diagnostic.Kind.ERROR);
    assertThat(error.getSource().getName()).endsWith("Movement.java");
    assertThat(error.getMessage(Locale.ROOT).lines().toList()).isEqualTo(cycle().quoted());
  }

  @Test
  void thePagesOwnTestPasses() throws Exception {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    try (URLClassLoader loader = buildBy("mvn test").loader()) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClass(loader.loadClass("game.BitingTest")))
                  .filters(EngineFilter.includeEngines("junit-jupiter"))
                  .build(),
              listener);
    }

    assertThat(listener.getSummary().getFailures().stream().map(f -> f.getException()).toList())
        .isEmpty();
    assertThat(listener.getSummary().getTestsSucceededCount()).isEqualTo(1);
  }

  @Test
  void thePlayerMovesWhileAnArrowIsHeld() throws Exception {
    try (TutorialGame game = start()) {
      assertThat(colourAt(game, 320, 185)).isEqualTo(PLAYER);

      game.hold(VK_RIGHT, 20);
      game.hold(VK_UP, 10);
      game.tick(10);

      assertThat(colourAt(game, 320, 185)).isEqualTo(GROUND);
      assertThat(colourAt(game, 380, 155)).isEqualTo(PLAYER);
    }
  }

  @Test
  void lowerFiguresCoverHigherOnes() throws Exception {
    try (TutorialGame game = start()) {
      game.world.spawn(game.create("Position", 100f, 104f), game.create("Look", 0xff0000));
      game.world.spawn(game.create("Position", 100f, 100f), game.create("Look", 0x0000ff));

      assertThat(colourAt(game, 100, 108)).isEqualTo(0xff0000);
      assertThat(colourAt(game, 100, 86)).isEqualTo(0x0000ff);
    }
  }

  @Test
  void aGhostComesEachSecondUnlessPaused() throws Exception {
    try (TutorialGame game = start()) {
      game.tick(150);
      assertThat(game.status()).isEqualTo("Lives: 3    Ghosts: 2    Arrows move, P pauses");

      game.tap(VK_P);
      int[] paused = pixels(game);
      game.hold(VK_RIGHT, 300);
      assertThat(game.status()).isEqualTo("Lives: 3    Ghosts: 2    Paused");
      assertThat(pixels(game)).isEqualTo(paused);

      game.tap(VK_P);
      game.tick(60);
      assertThat(game.status()).isEqualTo("Lives: 3    Ghosts: 3    Arrows move, P pauses");
    }
  }

  @Test
  void standingStillEndsTheGameForGood() throws Exception {
    try (TutorialGame game = start()) {
      game.tick(20 * 60);
      assertThat(game.status()).matches("Lives: 0 .* Game over");
      int[] end = pixels(game);

      game.tap(VK_P);
      game.hold(VK_RIGHT, 120);

      assertThat(pixels(game)).isEqualTo(end);
    }
  }

  @Test
  void aLoadedGameGoesOnAsTheSavedOneDid() throws Exception {
    try (TutorialGame game = start();
        TutorialGame restarted = start()) {
      game.hold(VK_UP, 200);
      game.tap(VK_S);
      assertThat(game.message()).isEqualTo("Saved");
      game.tick(200);

      restarted.tap(VK_L);
      assertThat(restarted.message()).isEqualTo("Loaded");
      restarted.tick(200);

      assertThat(restarted.status()).contains("Ghosts: 6");
      assertThat(restarted.world.hash()).isEqualTo(game.world.hash());
    }
  }

  @Test
  void aLoadUndoesTheEndOfTheGame() throws Exception {
    try (TutorialGame game = start()) {
      game.tap(VK_S);
      game.tick(20 * 60);
      assertThat(game.status()).endsWith("Game over");

      game.tap(VK_L);

      assertThat(game.status()).isEqualTo("Lives: 3    Ghosts: 0    Arrows move, P pauses");
    }
  }

  @Test
  void aMissingOrDamagedSaveIsExplainedAndChangesNothing() throws Exception {
    try (TutorialGame game = start()) {
      game.tap(VK_S);
      byte[] damaged = Files.readAllBytes(saveFile());
      damaged[damaged.length / 2] ^= 1;
      game.tick(100);
      long hash = game.world.hash();

      Files.delete(saveFile());
      game.tap(VK_L);
      assertThat(game.message()).isEqualTo("There is no save yet: press S to make one");

      Files.write(saveFile(), damaged);
      assertThat(errorsOf(game, VK_L)).contains("is corrupted");
      assertThat(game.message()).isEqualTo("The save is damaged or cannot be read");

      Files.writeString(saveFile(), "Some text in place of a save");
      assertThat(errorsOf(game, VK_L)).contains("is not a Phalanx snapshot");
      assertThat(game.message()).isEqualTo("The save is damaged or cannot be read");

      assertThat(game.world.hash()).isEqualTo(hash);
    }
  }

  @Test
  void aSaveOfAnotherVersionIsRefused() throws Exception {
    String coin =
        """
        // src/main/java/game/Coin.java
        package game;
        @dev.phalanx.annotations.Fragment record Coin(int worth) {}
        """;
    List<Page.Block> sequel =
        List.of(new Page.Block("java", 0, coin), new Page.Block("sh", 0, "mvn compile"));
    try (URLClassLoader loader = project.follow(sequel).get(0).loader();
        TutorialGame later = new TutorialGame(loader, saveFile());
        TutorialGame game = start()) {
      later.world.spawn(later.create("Coin", 5));
      later.tap(VK_S);

      assertThat(errorsOf(game, VK_L)).contains("game.Coin");
      assertThat(game.message()).isEqualTo("The save is from another version of the game");
      assertThat(game.status()).startsWith("Lives: 3");
    }
  }

  @Test
  void aSaveThatCannotBeWrittenIsExplained() throws Exception {
    Files.createDirectory(saveFile());
    try (TutorialGame game = start()) {
      assertThat(errorsOf(game, VK_S)).contains("ghosts.save");
      assertThat(game.message()).isEqualTo("Cannot write " + saveFile());
    }
  }

  private static String errorsOf(TutorialGame game, int key) throws Exception {
    Printed printed =
        Printed.by(
            () -> {
              game.tap(key);
              return 0;
            });
    return String.join("\n", printed.err());
  }

  private static List<String> phalanxVersionsIn(Path file) throws IOException {
    return Pattern.compile("dev\\.phalanx</groupId>\\s*<artifactId>.*\\s*<version>(.*)</version>")
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  private static Build cycle() {
    return buildBy("mvn -q compile");
  }

  private static Build buildBy(String command) {
    return builds.stream().filter(build -> build.command().equals(command)).findAny().orElseThrow();
  }

  private Path saveFile() {
    return saves.resolve("ghosts.save");
  }

  private TutorialGame start() throws ReflectiveOperationException {
    return new TutorialGame(finished, saveFile());
  }

  private static int colourAt(TutorialGame game, int x, int y) throws ReflectiveOperationException {
    return game.paint().getRGB(x, y) & 0xffffff;
  }

  private static int[] pixels(TutorialGame game) throws ReflectiveOperationException {
    return game.paint().getRGB(0, 0, 640, 360, null, 0, 640);
  }
}
