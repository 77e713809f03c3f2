package harbour;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Steps through processors and goes back in time, from the page. */
class TimeTest extends InBrowser {
  @Test
  void eachProcessorShowsWhatItChangedInTheChosenEntityEvenIfItIsFused() {
    open("entities?id=2", builder -> builder.paused(true));
    browser.await("#entity", "Velocity");
    next("Wind");
    browser.await("#trail", "Wind\nVelocity.y 0.0 → 1.0");
    assertThat(browser.texts("[data-field='Position:y'] .value")).containsExactly("0.0");
    next("Sailing");
    browser.await("#trail", "Sailing\nPosition.y 0.0 → 9.765625E-4");
    browser.await("#entity .chosen", "9.765625E-4");
    next("Watch");
    browser.await("#trail", "Watch changed nothing");

    browser.click("#list .id", Entities.toString(game.dinghy));
    browser.await("#trail", "chosen after Watch");
    browser.await("#entity", "Tow");
    // The first ends this step, and the toll is due in the fourth.
    steps(4);
    browser.await("#trail", "the flush\nadded Tolled");
  }

  @Test
  void aProcessorThatThrowsSaysSoWhereTheGameIsHeld() {
    game = new Game(1, builder -> builder.paused(true));
    game.world.set(game.dinghy, new Tow(2, -1, game.flagship));
    game.run(
        world -> {
          world.advance(1);
          world.run(Unloading.class, 1);
        });
    visit("archetypes");
    browser.await("#state", "Paused");
    next("Cranes");
    browser.await("#notice", "no rope");
  }

  @Test
  void aProcessorOrAGroupIsSwitchedOffAndOn() {
    open("processors", builder -> builder.editable(true));
    browser.click("[data-processor=Sailing] .switch", "Switch off");
    browser.await("[data-processor=Sailing].off", "Switch on");
    browser.click("nav a", "Graph");
    browser.await(".node.off", "Sailing");
    browser.click("nav a", "Rates");
    browser.click("[data-group=Unloading] .switch", "Switch off");
    browser.await("[data-processor=Cranes]", "off with Unloading");
    game.stop();
    assertThat(game.world.isEnabled(Sailing.class)).isFalse();
    assertThat(game.world.isEnabled(Unloading.class)).isFalse();
    game.run();
    browser.click("[data-processor=Sailing] .switch", "Switch on");
    browser.await("[data-processor=Sailing] .switch", "Switch off");
    game.stop();
    assertThat(game.world.isEnabled(Sailing.class)).isTrue();
  }

  @Test
  void thePastIsScrubbedPlottedAndBlamed() {
    open("entities?all=Velocity&id=2", builder -> builder.paused(true).editable(true));
    browser.click("#record", "");
    browser.await("#kept", "1 kept since step 0");
    steps(3);
    browser.click("[data-field='Velocity:y'] .field", "");
    browser.await("#writer", "Last changed by Wind in step 1.");
    browser.click("[data-field='Position:y'] .field", "");
    browser.await("#writer", "Last changed by Sailing in step 3.");
    assertThat(browser.all(".plot circle")).hasSize(4);

    browser.await("#rewind input", "").sendKeys(Keys.LEFT, Keys.LEFT);
    browser.await("#when", "Showing step 1");
    browser.await("[data-field='Position:y'] .value", "9.765625E-4");
    browser.await("#writer", "Last changed by Sailing in step 1.");
    assertThat(browser.all("#entity button")).isEmpty();
    browser.click("#earlier", "");
    browser.await("#writer", "Not changed since step 0");
    assertThat(browser.texts("#clock")).containsExactly("3");

    browser.click("#now", "");
    browser.await("[data-field='Position:y'] .value", "0.0029296875");
    browser.click("#forget", "");
    browser.await(".history", "Press Record");
  }

  @Test
  void theBuildersBudgetIsStatedAndKept() {
    open("archetypes?at=0", builder -> builder.rewind(2 << 20));
    browser.await("#when", "Showing step");
    browser.await("#kept", "of 2.00 MiB");
    changeWorld(world -> world.spawnMany(Template.builder().with(Position.class).build(), 100_000));
    browser.await("#rewind", "the budget is 2,097,152");
    browser.await("#state", "Running");
  }

  private static void next(String processor) {
    browser.click("#processor", "");
    browser.await("#state", "Paused after " + processor);
  }

  private static void steps(int count) {
    for (int step = 1; step <= count; step++) {
      browser.click("#step", "");
      browser.await("#clock", "" + step);
    }
  }
}
