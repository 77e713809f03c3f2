package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.debugger.Debugger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Uses each view as a person would, on a running world. */
@Tag("browser")
class PageTest {
  private static Browser browser;
  private Game game;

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
    game.close();
    assertThat(browser.complaints()).isEmpty();
  }

  @Test
  void archetypesShowSizesAndLeadToTheirEntities() {
    open("", builder -> builder);
    browser.await(".figures", "5,002");
    assertThat(browser.texts("tbody tr:first-child td.number"))
        .containsAtLeast("5,000", "2", "2,500")
        .inOrder();
    browser.await(".chip", "<i>red</i>");
    browser.click("tbody a", "5,000");
    browser.await("#list", "5,001 found");
  }

  @Test
  void aSparseTypeLeadsToItsEntitiesFieldsAndObservers() {
    open("", builder -> builder);
    assertThat(browser.await("#sparse .chip.sparse", "Tow").getDomAttribute("title"))
        .endsWith("(sparse fragment)");
    browser.click("#sparse .number a", "1");
    browser.click("#list .id", Entities.toString(game.dinghy));
    browser.await("[data-field='Tow:rope']", "indexed");
    browser.await("[data-field='Tow:tug']", "onGone REMOVE");
    browser.click("#entity .chip", "Tow");
    browser.await("[data-processor=Towing]", "@OnEnter");
    browser.await("[data-processor=Towing]", "@OnExit");
  }

  @Test
  void processorsShowAccessCostsAndWhyAnEntityIsPassedBy() {
    open("processors", builder -> builder);
    browser.await("[data-processor=Sailing]", "one pass with Wind");
    browser.await("[data-processor=Sailing]", "5,000");
    assertThat(browser.texts("[data-processor=Watch] td").get(4)).isEqualTo("1.0");
    assertThat(browser.texts("[data-processor=Clerk] td").get(3)).isEqualTo("1.0");

    browser.await("input[name=entity]", "").sendKeys(Entities.toString(game.flagship), Keys.ENTER);
    browser.await("[data-processor=Sailing] .verdict", "is excluded by Anchored");
    browser.await("[data-processor=Watch] .verdict", "matches");

    browser.click("select[name=order] option[value=commands]", "");
    browser.await(".processors tbody:nth-of-type(2)", "Clerk");

    browser.click("[data-processor=Sailing] .writes .chip", "Position");
    browser.await("#writes", "Sailing");
    browser.await("#reads", "Watch");
    assertThat(browser.all("[data-processor=Wind]")).isEmpty();
  }

  @Test
  void graphsShowReasonsTheCriticalPathAndATimeline() {
    open("graph", builder -> builder);
    browser.await("[data-graph=PRE_PHYSICS] .node.critical", "Watch");
    assertThat(browser.all("[data-graph=PRE_PHYSICS] .node.critical")).hasSize(3);
    browser.await("[data-graph=Sounding]", "run by hand");
    browser.await("#timeline .thread", "game");
    browser.click(".node", "Watch");
    assertThat(browser.await(".reasons p", "Sailing → Watch").getText()).contains("Position");
  }

  @Test
  void theCriticalPathCountsAFusedPassOnceAndWaitsAtAFlush() {
    open("graph", builder -> builder);
    Object path =
        browser.driver.executeScript(
            """
            const { criticalPath } = await import('/parts/critical-path.js');
            const times = new Map(Object.entries({ a: 5, b: 5, c: 7, d: 1, e: 2, f: 3 }));
            const { names, nanos, serial } = criticalPath([
              { name: 'a', waitsFor: [] },
              { name: 'b', waitsFor: [{ name: 'a' }], fused: true },
              { name: 'c', waitsFor: [] },
              { name: 'd', waitsFor: [{ name: 'b' }], flushAfter: true },
              { name: 'e', waitsFor: [] },
              { name: 'f', waitsFor: [] },
            ], times);
            return `${names} ${nanos} ${serial}`;
            """);
    assertThat(path).isEqualTo("c,f 10 18");
  }

  @Test
  void entitiesArePagedSearchedAndShownAsText() {
    open("entities", builder -> builder);
    browser.click("#list .next", "");
    browser.await("#list .pager", "51–100 of 5,002");
    browser.click("select[name=none] option[value=Velocity]", "");
    browser.await("#list h2", "1 found");
    browser.click("#list .id", Entities.toString(game.dinghy));
    browser.click("#missing summary", "");
    browser.await("#missing", "Sailing.sail lacks Velocity");
    browser.await("#missing", "needs one of Papers, Anchored");

    browser.click("#parent a", Entities.toString(game.flagship));
    browser.await("#children", Entities.toString(game.dinghy));
    assertThat(
            browser
                .await("[data-field='Papers:name'] .value", "<img")
                .getDomProperty("textContent"))
        .isEqualTo(Game.MARKUP);
    browser.await("[data-field='Papers:serial']", Long.toString(Game.SERIAL));
    assertThat(browser.all("main img, .value *:not(a, span), #entity button.small")).isEmpty();
  }

  @Test
  void theMapIsSampledAndAClickPicksAnEntity() {
    open("map", builder -> builder);
    browser.await("#sample", "of 5,002 shown");
    browser.click("select[name=colour] option[value='Papers:rig']", "");
    browser.click("select[name=all] option[value=Papers]", "");
    browser.await("#sample", "1 of 1 shown");
    browser.await(".legend", "BRIG");
    // A lone point lies in the middle of the plot, which is a little off that of the canvas.
    new Actions(browser.driver)
        .moveToElement(browser.await("canvas", ""), 18, -6)
        .click()
        .perform();
    browser.await("#entity h2", Entities.toString(game.flagship));
  }

  @Test
  void pausesStepsAndEdits() {
    open("entities", builder -> builder.editable(true));
    browser.click("#list tbody tr:nth-child(5) .id", "");
    browser.await("#state", "Running");
    browser.click("#pause", "");
    browser.await("#state", "Paused");
    long step = Long.parseLong(browser.texts("#clock").get(0));

    browser.click("[data-field='Position:y'] button", "Edit");
    WebElement input = browser.await("dialog input", "");
    input.sendKeys("north", Keys.ENTER);
    browser.await("dialog [role=alert]", "whose type is float");
    input.clear();
    input.sendKeys("512", Keys.ENTER);
    browser.await("[data-field='Position:y']", "512.0");

    browser.click("#step", "");
    browser.await("[data-field='Position:y']", "512.001");
    assertThat(browser.texts("#clock")).containsExactly(Long.toString(step + 1));
    browser.click("#resume", "");
    browser.await("#state", "Running");
  }

  @Test
  void saysWhenTheWorldStopsTickingOrCloses() {
    open("", builder -> builder);
    browser.await("#state", "Running");
    game.stop();
    browser.await("#notice", "not ticking");
    game.run();
    browser.await("#state", "Running");
    game.debugger.close();
    browser.await("#state", "Disconnected");
  }

  private void open(String route, UnaryOperator<Debugger.Builder> choices) {
    game = new Game(5000, choices);
    game.run();
    browser.driver.get(game.debugger.uri() + "#" + route);
  }
}
