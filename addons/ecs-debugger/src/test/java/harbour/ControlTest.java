package harbour;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Map.entry;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.debugger.Debugger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ControlTest {
  private final Game game = new Game(100, builder -> builder.paused(true).editable(true));
  private final Client client = new Client(game);

  @AfterEach
  void close() {
    game.close();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pausesAndStepsHoweverTheWorldIsDriven(boolean byHand) {
    game.run(
        world -> {
          if (byHand) {
            world.advance(1);
            world.run(Sounding.class, 1);
          } else {
            world.tick(1);
          }
        });
    assertThat(client.step()).isEqualTo(0);
    for (int step = 1; step <= 3; step++) {
      client.post("step", "");
      awaitStep(step);
      assertThat(client.step()).isEqualTo(step);
    }
    assertThat(client.get("/api/graph").at("timeline", 0, "processors", 0))
        .isEqualTo(byHand ? "Sounding" : "Wind");
    client.post("resume", "");
    awaitStep(10);
    client.post("pause", "");
    assertThat(client.step()).isEqualTo(client.step());
  }

  @Test
  void closingTheDebuggerReleasesTheGameThePortAndTheTiming() {
    CountDownLatch ticked = new CountDownLatch(1);
    game.run(
        world -> {
          world.tick(1);
          ticked.countDown();
        });
    assertThat(client.step()).isEqualTo(0);
    assertThat(game.world.inspect().isTiming()).isTrue();
    game.debugger.close();
    game.stop();
    assertThat(ticked.getCount()).isEqualTo(0);
    assertThat(game.world.inspect().isTiming()).isFalse();
    Debugger.builder(game.world).port(game.debugger.uri().getPort()).start().close();
  }

  @Test
  void leavesTimingOnIfTheGameTurnedItOn() {
    game.world.inspect().setTiming(true);
    game.run();
    assertThat(client.step()).isEqualTo(0);
    game.debugger.close();
    assertThat(game.world.inspect().isTiming()).isTrue();
  }

  @Test
  void closingTheWorldReleasesTheGameAndThePort() {
    game.run();
    assertThat(client.step()).isEqualTo(0);
    game.world.close();
    assertThat(assertThrows(CompletionException.class, game::join))
        .hasMessageThat()
        .contains("closed world");
    try (World next = HarbourSchema.builder().build()) {
      Debugger.builder(next).port(game.debugger.uri().getPort()).start();
    }
  }

  @Test
  void aWorldThatIsNotTickingAnswersOnlyWhenItServes() {
    Client.Reply late = client.edit(game.flagship, "Papers:crew", "1");
    assertThat(late.status()).isEqualTo(503);
    assertThat(late.body()).contains("not ticking");
    game.run(world -> game.debugger.serve());
    assertThat(client.step()).isEqualTo(0);
    game.stop();
    assertThat(game.world.get(game.flagship, Papers.class).crew()).isEqualTo(12);
  }

  @Test
  void lookingChangesNeitherTheHashNorAChangeMark() {
    game.world.run(Sounding.class, 1);
    long hash = game.world.hash();
    game.run(world -> game.debugger.serve());
    for (String view :
        List.of(
            "archetypes", "types", "indexes", "processors", "rates", "graph", "entities", "map")) {
      String query =
          "?all=Tide,Fleet&x=Tide:level&y=Position:x&colour=Fleet:flag&id=" + game.flagship;
      assertThat(client.get("/api/" + view + query).at("entity", "alive")).isEqualTo(true);
    }
    game.stop();
    assertThat(game.world.hash()).isEqualTo(hash);
    game.world.run(Sounding.class, 1);
    assertThat(game.sounding.visits).isEqualTo(1);
  }

  @Test
  void editsEachKindOfFieldAndRefusesWhatDoesNotFit() {
    game.run();
    Map.of(
            "Papers:name", " a&b=c ",
            "Papers:serial", "9223372036854775807",
            "Papers:rig", "SLOOP",
            "Papers:escort", Entities.toString(game.dinghy),
            "Papers:armed", "true",
            "Papers:mark", "z",
            "Position:x", "0.1",
            "Fleet:flag", "blue")
        .forEach(
            (field, value) ->
                assertWithMessage(field)
                    .that(client.edit(game.flagship, field, value).status())
                    .isEqualTo(200));
    assertThat(client.edit(game.flagship, "Papers:crew", "-1").body())
        .contains("cannot be negative");
    assertThat(client.edit(game.flagship, "Papers:crew", "3000000000").body())
        .contains("whose type is int");
    assertThat(client.edit(game.flagship, "Papers:rig", "RAFT").body()).contains("[SLOOP, BRIG]");
    assertThat(client.edit(game.flagship, "Tide:level", "1").body()).contains("cannot be edited");
    assertThat(client.edit(game.dinghy, "Papers:crew", "1").status()).isEqualTo(400);
    for (String number : List.of("NaN", "1e40", "-Infinity", "1e-60")) {
      assertThat(client.edit(game.flagship, "Position:x", number).body())
          .contains("Give a finite number");
    }
    assertThat(client.edit(game.flagship, "Papers:crew", null).body()).contains("was given null");
    game.debugger.close();
    game.stop();
    assertThat(game.world.get(game.flagship, Papers.class))
        .isEqualTo(new Papers(" a&b=c ", Long.MAX_VALUE, Rig.SLOOP, game.dinghy, 12, true, 'z'));
    assertThat(game.world.get(game.flagship, Position.class).x()).isEqualTo(0.1f);
    assertThat(game.world.get(game.flagship, Fleet.class)).isEqualTo(new Fleet("blue"));
  }

  @Test
  void theMapHasEachPointAtItsFieldsWhereverTheyAreStored() {
    game.world.set(game.flagship, new Position(0.1f, -2.5f));
    game.world.get(game.flagship, Tide.class).level = 7;
    game.run();
    String id = Entities.toString(game.flagship);

    assertThat(client.get("/api/map?all=Fleet&x=Position:x&y=Position:y&colour=Papers:rig").body())
        .contains("[[\"" + id + "\",0.1,-2.5,\"BRIG\"]]");
    List<?> point = (List<?>) client.get("/api/map?x=Papers:crew&y=Tide:level").at("points", 0);
    assertThat(((Number) point.get(1)).doubleValue()).isEqualTo(12);
    assertThat(((Number) point.get(2)).doubleValue()).isEqualTo(7);
  }

  @Test
  void aSparseFragmentIsCountedListedAndMapped() {
    game.run();
    String id = Entities.toString(game.dinghy);

    assertThat(client.get("/api/archetypes").body()).contains("{\"name\":\"Tow\",\"entities\":1}");
    assertThat(client.get("/api/entities?all=Tow").at("rows", 0, "values", 0))
        .isEqualTo(List.of("2", "7.5", Entities.toString(game.flagship)));
    assertThat(client.get("/api/entities?none=Tow").at("total")).isEqualTo(101);
    assertThat(client.get("/api/map?x=Tow:length&y=Tow:rope&colour=Tow:rope").body())
        .contains("[[\"" + id + "\",7.5,2,\"2\"]]");
  }

  @Test
  void anEditKeepsIndexesAndRelationsCurrent() {
    TowIndex index = TowIndex.of(game.world);
    long tug = game.world.spawn();
    assertThat(index.firstWithRope(2)).isEqualTo(game.dinghy);
    game.run(world -> game.debugger.serve());

    assertThat(client.edit(game.dinghy, "Tow:rope", "5").status()).isEqualTo(200);
    assertThat(client.edit(game.dinghy, "Tow:tug", Entities.toString(tug)).status()).isEqualTo(200);
    assertThat(client.edit(game.flagship, "Tow:rope", "5").status()).isEqualTo(400);

    game.stop();
    assertThat(index.withRope(2)).isEmpty();
    assertThat(index.withRope(5)).asList().containsExactly(game.dinghy);
    game.world.destroy(tug);
    assertThat(game.world.has(game.dinghy, Tow.class)).isFalse();
  }

  @Test
  void searchesByEachKindOfTest() {
    game.world.set(game.dinghy, new Position(Float.NaN, -0f));
    game.world.spawn(new Papers(null, Game.SERIAL - 1, Rig.SLOOP, game.dinghy, 3, true, 'b'));
    game.run();
    Map.ofEntries(
            entry("Position:x&is=equal&value=NaN", 1),
            entry("Position:x&is=below&value=0", 1),
            entry("Position:x&is=above&value=35", 2),
            entry("Position:y&is=equal&value=0", 4),
            entry("Papers:serial&is=equal&value=" + Game.SERIAL, 1),
            entry("Papers:serial&is=below&value=" + Game.SERIAL, 1),
            entry("Papers:rig&is=unequal&value=BRIG", 1),
            entry("Papers:name&is=null", 1),
            entry("Papers:name&is=equal&value=null", 0),
            entry("Papers:name&is=containing&value=img", 1),
            entry("Papers:escort&is=referring&value=" + (int) game.dinghy, 1),
            entry("Fleet:flag&is=containing&value=red", 1),
            entry("Tide:level&is=equal&value=3", 1),
            entry("Papers:crew", 2))
        .forEach(
            (test, total) ->
                assertWithMessage(test)
                    .that(client.get("/api/entities?where=" + test).at("total"))
                    .isEqualTo(total));
    assertThat(client.get("/api/map?all=Tow&x=Position:x&y=Position:y").at("points", 0, 1))
        .isNull();
  }

  @Test
  void steppingByProcessorAndRewindingLeaveTheRunAsItWouldBe() {
    game.run();
    client.post("record", "");
    String view = "/api/entities?plot=Position:y&id=" + game.flagship;
    while (client.step() < 6) {
      client.post("processor", "");
      assertThat(client.get(view + "&at=2").status()).isEqualTo(200);
    }
    assertThat(client.edit(game.flagship, "Papers:crew", "1").body()).contains("middle of a step");
    game.debugger.close();
    game.stop();
    try (Game plain = new Game(100, builder -> builder)) {
      while (plain.world.clock().index() < game.world.clock().index()) {
        plain.world.tick(1);
      }
      assertThat(game.world.hash()).isEqualTo(plain.world.hash());
    }
  }

  @Test
  void twoPagesEachHaveTheTrailOfTheirEntity() {
    game.run();
    List<String> views = List.of("/api/entities?id=2", "/api/entities?id=3");
    views.forEach(client::get);
    client.post("step", "");
    awaitStep(1);
    for (String view : views) {
      assertThat(client.get(view).at("entity", "trail", "stops", 0, "changes", 0, "path"))
          .isEqualTo("Velocity:y");
    }
  }

  @Test
  void anEditForAnotherRunOrOneThatWasWithdrawnIsRefused() {
    game.run();
    String edit = "id=" + game.flagship + "&field=Papers:crew&value=%221%22";
    assertThat(client.post("edit", edit + "&run=earlier").status()).isEqualTo(409);
    client.post("withdraw", "ticket=a");
    assertThat(client.post("edit", edit + "&ticket=a").body()).contains("withdrawn");
    assertThat(client.get("/api/entities?where=Papers:crew&is=equal&value=12").at("total"))
        .isEqualTo(1);
  }

  @Test
  void answersAboutAMillionEntitiesStaySmall() {
    try (Game large = new Game(1_000_000, builder -> builder.paused(true))) {
      large.run();
      Client.Reply last = new Client(large).get("/api/entities?page=20000");
      assertThat(last.at("total")).isEqualTo(1_000_002);
      assertThat((List<?>) last.at("rows")).hasSize(2);
      List<?> points =
          (List<?>) new Client(large).get("/api/map?x=Position:x&y=Position:y").at("points");
      assertThat(points.size()).isAtLeast(2900);
      assertThat(points.size()).isAtMost(3000);
    }
  }

  private void awaitStep(long step) {
    while (client.step() < step) {
      Thread.onSpinWait();
    }
  }
}
