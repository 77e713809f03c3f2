package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Uses each view as a person would, on a running world. */
class PageTest extends InBrowser {
  @Test
  void archetypesShowSizesAndLeadToTheirEntities() {
    open("", builder -> builder);
    browser.await(".figures", "5,002");
    assertThat(browser.texts("tbody tr:first-child td.number"))
        .containsAtLeast("5,000", "2", "2,500")
        .inOrder();
    browser.await(".chip", "<i>red</i>");
    browser.click("tbody a", "5,000");
    browser.await("#list", "5,000 found");
    browser.click(".tools .chip", "only one archetype");
    browser.await("#list", "5,001 found");
  }

  @Test
  void aSparseTypeLeadsToItsEntitiesFieldsAndObservers() {
    open("", builder -> builder);
    assertThat(browser.await("#sparse .chip.sparse", "Tow").getDomAttribute("title"))
        .endsWith("(sparse fragment)");
    browser.click("#sparse tr:last-child .number a", "1");
    browser.click("#list .id", Entities.toString(game.dinghy));
    browser.await("[data-field='Tow:rope']", "indexed");
    browser.await("[data-field='Tow:tug']", "onGone REMOVE");
    browser.click("#entity .chip", "Tow");
    browser.await("#type h2", "sparse fragment");
    browser.await("#type", "onGone REMOVE");
    browser.await("#observes", "Towing");
    browser.click("nav a", "Processors");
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

    browser.choose("order", "commands");
    browser.await(".processors tbody:nth-of-type(2)", "Clerk");

    browser.click("[data-processor=Sailing] .writes .chip", "Position");
    browser.await("#writes", "Sailing");
    browser.await("#reads", "Watch");
    browser.click("nav a", "Processors");
    browser.await("[data-processor=Sailing]", "");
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
    browser.choose("none", "Velocity");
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
    browser.choose("colour-type", "Papers");
    browser.choose("colour-field", "rig");
    assertThat(browser.all("select[name=colour-field] option")).hasSize(7);
    browser.choose("all", "Papers");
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
  void theScheduleHasWhatIsRunByHandInTheOrderInWhichItRuns() {
    game = new Game(10, builder -> builder);
    game.run(
        world -> {
          world.advance(1);
          world.run(Unloading.class, 1);
          world.run(Sounding.class, 1);
        });
    visit("processors");
    browser.await("[data-processor=Sounding] .number", "s");
    assertThat(browser.texts(".heading"))
        .containsAtLeast("Unloadingrun by hand", "Soundingrun by hand")
        .inOrder();
  }

  @Test
  void aSignalHasItsSendersAndReceivers() {
    open("processors", builder -> builder);
    browser.choose("type", "Bell");
    browser.await("#sends", "Watch");
    browser.await("#receives", "Clerk");
    browser.click("nav a", "Types");
    browser.await("[data-kind=signal] .chosen", "Bell");
    browser.await("#type #receives", "Clerk");
  }

  @Test
  void indexesAndRatesHaveTheirPages() {
    open("indexes", builder -> builder);
    browser.await("#relations", "Tow.tug The fragment is removed");
    assertThat(browser.await("#spaces tbody", "Berths").getText())
        .contains("Position.x, Position.y 4 1 Cranes");
    browser.click("#fields .chip", "2×1");
    browser.await("#list h2", "1 found");
    browser.await("#list .id", Entities.toString(game.dinghy));
    browser.click("nav a", "Rates");
    browser.await("[data-processor=Tolling]", "every 4 s, 0.25 Hz");
    browser.await("[data-group=Unloading]", "Cranes");
  }

  @Test
  void anEntityLeadsToThoseThatReferToItAndIsFoundByItsIndexOrValue() {
    open("entities", builder -> builder);
    browser.await("input[name=entity]", "").sendKeys("" + (int) game.flagship, Keys.ENTER);
    browser.await("#referrers", "Tow.tug");
    browser.click("#referrers a", Entities.toString(game.dinghy));
    browser.await("#entity h2", Entities.toString(game.dinghy));
    browser.choose("where-type", "Position");
    browser.choose("is", "above");
    browser.await(".where input", "").sendKeys("35.5", Keys.ENTER);
    browser.await("#list h2", "136 found");
  }

  @Test
  void aColourKeepsItsMeaningAsOtherValuesCome() {
    open("map?colour=Fleet:flag&all=Fleet", builder -> builder);
    browser.await(".legend", "red");
    Object red = browser.on(".legend circle", "return it.getAttribute('fill')");
    changeWorld(world -> world.spawn(new Position(1, 1), new Fleet("0 sorts first")));
    browser.await(".legend", "0 sorts first");
    assertThat(browser.await(".legend span:has([fill='" + red + "'])", "").getText())
        .contains("red");

    browser.choose("colour-type", "Position");
    browser.await(".legend", "≥ 10");
    changeWorld(world -> world.spawn(new Position(900, 1), new Fleet("far")));
    browser.await("#sample", "3 of 3");
    browser.await(".legend", "≥ 10");
    browser.click("#refit", "");
    browser.await(".legend", "≥ 900");
  }

  @Test
  void theChosenEntityStaysInView() {
    open("map?none=Papers&id=0", builder -> builder);
    browser.await("#sample", "and " + Entities.toString(game.flagship) + " in the ring");
    browser.click("nav a", "Entities");
    browser.await("#list", "");
    Dimension wide = browser.driver.manage().window().getSize();
    try {
      browser.driver.manage().window().setSize(new Dimension(700, 500));
      assertThat(browser.on("#entity", "it.scrollTop = 40; return it.scrollTop")).isEqualTo(40L);
      browser.driver.executeScript("location.hash = 'entities?id=5'");
      browser.await("#entity h2", "5v1");
      assertThat(browser.on("#entity", "return it.scrollTop")).isEqualTo(0L);
      assertThat(
              browser.on(
                  "#entity",
                  "const { top, bottom } = it.getBoundingClientRect(); return top > 0 && bottom <= innerHeight + 1"))
          .isEqualTo(true);
    } finally {
      browser.driver.manage().window().setSize(wide);
    }
  }

  @Test
  void theTimelineZoomsInOnTheChosenProcessor() {
    open("graph?node=Clerk", builder -> builder);
    browser.await(".span.chosen", "");
    pause();
    String width = "return parseFloat(it.getAttribute('width'))";
    double before = ((Number) browser.on(".span.chosen > svg", width)).doubleValue();
    browser.click("#zoom-in", "");
    browser.await("#whole:enabled", "");
    assertThat(((Number) browser.on(".span.chosen > svg", width)).doubleValue())
        .isWithin(0.01)
        .of(Math.min(100, 2 * before));
  }

  @ParameterizedTest
  @CsvSource({
    "entities?id=twelve, #entity, not an entity",
    "entities?all=Ghost, #notice, Ghost",
    "types?type=Ghost, aside, Ghost"
  })
  void aBadAddressIsNamedAndTheHeaderGoesOn(String route, String where, String words) {
    open(route, builder -> builder);
    browser.await(where, words);
    pause();
    long step = Long.parseLong(browser.texts("#clock").get(0));
    browser.click("#step", "");
    browser.await("#clock", "" + (step + 1));
  }

  @Test
  void saysWhenTheWorldStopsTickingOrCloses() {
    open("", builder -> builder);
    browser.await("#state", "Running");
    game.stop();
    browser.await("#notice", "not ticking");
    browser.click("#pause", "");
    browser.await("#state", "Not ticking, will pause");
    browser.click("#resume", "");
    browser.await("#pause", "");
    game.run();
    browser.await("#state", "Running");
    game.debugger.close();
    browser.await("#state", "Disconnected");
  }
}
