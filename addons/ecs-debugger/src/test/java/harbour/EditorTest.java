package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class EditorTest extends InBrowser {
  @Test
  void aNumberIsCheckedAndThenSetBetweenSteps() {
    open("entities?id=4", builder -> builder.editable(true));
    pause();
    WebElement input = startEditing("Position:y");
    for (String[] refused :
        new String[][] {
          {"north", "whose type is float"}, {"1e40", "stored as Infinity"}, {"NaN", "stored as NaN"}
        }) {
      input.sendKeys(refused[0], Keys.ENTER);
      browser.await("dialog [role=alert]", refused[1]);
      input.clear();
    }
    input.sendKeys("512", Keys.ENTER);
    browser.await("[data-field='Position:y']", "512.0");
    browser.click("#step", "");
    browser.await("[data-field='Position:y']", "512.001");
    browser.click("#resume", "");
    browser.await("#state", "Running");
  }

  @Test
  void aStringKeepsAllThatWasNotTyped() {
    open("entities?id=0", builder -> builder.editable(true));
    setName("two\nlines");
    browser.await("[data-field='Papers:name']", "lines");
    startEditing("Papers:name").sendKeys(Keys.chord(Keys.CONTROL, Keys.END), "!");
    assertThat(submit()).isEqualTo("two\nlines!");

    setName("dos\r\nlines \ud800");
    browser.click("[data-field='Papers:name'] .field", "");
    browser.await(".history", "Press Record");
    startEditing("Papers:name").sendKeys(Keys.END, Keys.LEFT, "!");
    assertThat(submit()).isEqualTo("dos\r\nlines \ud800!");

    setName(null);
    browser.await("[data-field='Papers:name'] i", "null");
    startEditing("Papers:name");
    assertThat(submit()).isNull();
    startEditing("Papers:name").sendKeys("null");
    assertThat(submit()).isEqualTo("null");
    browser.awaitNo("[data-field='Papers:name'] i");
    startEditing("Papers:name");
    browser.click("dialog [name=null]", "");
    assertThat(submit()).isNull();
  }

  @Test
  void cancelWithdrawsAnEditThatIsWaiting() {
    open("entities?id=0", builder -> builder.editable(true));
    WebElement input = startEditing("Papers:crew");
    game.stop();
    input.sendKeys("99", Keys.ENTER);
    browser.click("dialog button", "Cancel");
    awaitAnswerTo("withdraw");
    game.run();
    awaitAnswerTo("edit");
    game.stop();
    assertThat(game.world.get(game.flagship, Papers.class).crew()).isEqualTo(12);
  }

  @Test
  void aRestartIsNoticedEvenIfTheTabWasHidden() {
    int port;
    try (World first = firstbuild.Build.world();
        Debugger debugger = Debugger.builder(first).port(0).editable(true).start()) {
      port = debugger.uri().getPort();
      serveWhile(
          debugger,
          () -> {
            browser.driver.get(debugger.uri() + "#entities?all=Stats&id=0");
            startEditing("Stats:gold");
            setHidden(true);
          });
    }
    try (World second = secondbuild.Build.world();
        Debugger debugger = Debugger.builder(second).port(port).editable(true).start()) {
      serveWhile(
          debugger,
          () -> {
            setHidden(false);
            browser.await("#message", "restarted");
            browser.awaitNo("dialog[open]");
            browser.await("#list tbody", "500 10");
            assertThat(browser.texts("#list th"))
                .containsExactly("Entity", "Stats\ngold", "Stats\nhealth")
                .inOrder();
            startEditing("Stats:gold").sendKeys("7", Keys.ENTER);
            browser.await("[data-field='Stats:gold'] .value", "7");
          });
      long entity = second.inspect().archetypes().get(0).firstEntity();
      assertThat(second.get(entity, secondbuild.Build.Stats.class))
          .isEqualTo(new secondbuild.Build.Stats(7, 10));
    }
  }

  private static void serveWhile(Debugger debugger, Runnable user) {
    CompletableFuture<Void> using = CompletableFuture.runAsync(user);
    while (!using.isDone()) {
      debugger.serve();
      LockSupport.parkNanos(2_000_000);
    }
    using.join();
  }

  /** A headless browser shows all its tabs. */
  private static void setHidden(boolean isHidden) {
    browser.driver.executeScript(
        """
        Object.defineProperty(document, 'hidden', { value: arguments[0], configurable: true });
        dispatchEvent(new Event('visibilitychange'));
        """,
        isHidden);
  }

  private static void awaitAnswerTo(String action) {
    browser.driver.executeScript(
        """
        return new Promise((resolve) => new PerformanceObserver((list) => {
          if (list.getEntries().some(({ name }) => name.endsWith(arguments[0]))) resolve();
        }).observe({ type: 'resource', buffered: true }));
        """,
        action);
  }

  private static WebElement startEditing(String field) {
    browser.click("[data-field='" + field + "'] button", "Edit");
    return browser.await("dialog[open] [name=value]", "");
  }

  private void setName(String name) {
    changeWorld(
        world ->
            world.set(game.flagship, new Papers(name, 1, Rig.BRIG, Entities.NONE, 1, false, 'a')));
  }

  /** Returns the flagship's name once the dialog has closed. */
  private String submit() {
    browser.click("dialog button", "Set");
    browser.awaitNo("dialog[open]");
    game.stop();
    String name = game.world.get(game.flagship, Papers.class).name();
    game.run();
    return name;
  }
}
