package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

/** Gives a class's tests one browser, and each of them a game. */
@Tag("browser")
abstract class InBrowser {
  static Browser browser;
  Game game;

  @BeforeAll
  static void startBrowser() {
    browser = new Browser();
  }

  @AfterAll
  static void quitBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  @AfterEach
  void close() {
    // Left open, the page would go on asking a port that is no longer this game's.
    browser.driver.get("about:blank");
    if (game != null) {
      game.close();
    }
    assertThat(browser.complaints()).isEmpty();
  }

  void open(String route, UnaryOperator<Debugger.Builder> choices) {
    game = new Game(5000, choices);
    game.run();
    visit(route);
  }

  void visit(String route) {
    browser.driver.get(game.debugger.uri() + "#" + route);
  }

  /** Returns once the page has had an answer from the paused game. */
  void pause() {
    browser.await("#state", "Running");
    browser.click("#pause", "");
    browser.await("#state", "Paused");
    browser.await("#clock", "" + new Client(game).step());
  }

  void changeWorld(Consumer<World> change) {
    game.stop();
    change.accept(game.world);
    game.run();
  }
}
