package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.Range;
import dev.phalanx.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
  @Test
  void fourPeersOnABadNetworkEndAsAnOfflineRunThoughOneIsKilledAndOneCorrupted()
      throws IOException {
    try (Table table =
        new Table(Table.network(150, 0.05), builder -> builder.players(4).maxPrediction(30))) {
      Table.Seat steady = table.join(Duel.world(), builder -> builder.player(1));
      Table.Seat killed = table.join(Duel.world(), builder -> builder.player(2));
      Table.Seat corrupted = table.join(Duel.world(), builder -> builder.player(3));
      corrupted.afterStep =
          inputs -> {
            if (inputs.tick() == 6000) {
              corrupted.world.subsystem(Duel.Score.class).points++;
            }
          };

      table.playTo(3000);
      killed.speed = 0;
      table.playTo(3500);
      Table.Seat back = table.join(Duel.world(), builder -> builder.player(2));
      table.playTo(8000);
      Table.Seat spectator = table.join(Duel.world(), builder -> builder.player(Session.SPECTATOR));
      List<String> bursts = table.finish(10_000, steady, back, corrupted, spectator);

      assertThat(table.host.events)
          .contains("left 2: No UDP packet came from the guest for 5000 ms.");
      assertThat(
              IntStream.range(0, 4)
                  .map(table::checkInputsOf)
                  .filter(ticks -> ticks == 10_000)
                  .count())
          .isEqualTo(3);
      assertThat(table.checkInputsOf(2)).isIn(Range.closed(9300, 9500));
      assertThat(table.host.desyncs).isEqualTo(corrupted.desyncs);
      assertThat(corrupted.desyncs).hasSize(1);
      assertThat(corrupted.desyncs.get(0).toString())
          .startsWith(
              "Player 3 differed from the host before tick 6010: dev.phalanx.net.session.Duel.Score.points: ");
      assertThat(steady.session.statistics().rollbacks()).isGreaterThan(1000);
      assertThat(spectator.session.statistics().rollbacks()).isEqualTo(0);
      assertThat(bursts.size()).isGreaterThan(5000);
      for (Table.Seat seat : List.of(table.host, steady, corrupted)) {
        assertThat(seat.bursts).isEqualTo(bursts);
      }
      // All wait for the killed one's timeout, and otherwise keep to the clock.
      assertThat(table.frames).isLessThan(10_000 + 300 + 400);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 8})
  void noPeerGuessesPastItsBound(int bound) throws IOException {
    try (Table table =
        new Table(Table.network(100, 0.2), builder -> builder.players(3).maxPrediction(bound))) {
      Table.Seat one = table.join();
      Table.Seat other = table.join();
      long furthest = 0;
      while (table.host.session.tick() < 280) {
        table.frame();
        furthest = Math.max(furthest, one.session.tick() - one.session.confirmedTick());
      }
      table.finish(300, one, other);

      assertThat(furthest).isEqualTo(bound);
      assertThat(one.session.statistics().rollbacks() == 0).isEqualTo(bound == 0);
      assertThat(table.checkInputsOf(1)).isEqualTo(300);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0.9f, 1, 1.1f})
  void noPeerRunsAheadWhateverItsClock(float speed) throws IOException {
    try (Table table = new Table(Table.network(60, 0.05), builder -> builder.maxPrediction(60))) {
      Table.Seat guest = table.join();
      guest.speed = speed;
      table.playTo(300);
      while (table.host.session.tick() < 1500) {
        table.frame();
        assertThat(Math.abs(table.host.session.tick() - guest.session.tick()))
            .isAtMost(speed == 1 ? 3 : 9);
      }
      assertThat(guest.session.statistics().roundTrip().toMillis()).isIn(Range.closed(110L, 190L));
    }
  }

  @Test
  void theControlsAreAskedOnceForEachTickAndTakeEffectAfterTheDelay() throws IOException {
    try (Table table =
        new Table(Table.network(100, 0.1), builder -> builder.maxPrediction(0).inputDelay(4))) {
      Table.Seat guest = table.join();
      int[] asked = {0};
      guest.controls = () -> new Duel.Keys(0, ++asked[0], false, "");
      table.finish(100, guest);

      table.host.played.forEach(
          (tick, inputs) ->
              assertThat(inputs.of(1).thrust()).isEqualTo((float) Math.max(0, tick - 3)));
    }
  }

  @Test
  void aHostWithNoSeatStartsAloneAndLargeInputsStillGetThrough() throws IOException {
    try (Table table =
        new Table(
            Table.network(150, 0.1),
            builder -> builder.players(6).maxPrediction(30),
            builder -> builder.player(Session.SPECTATOR).startWith(0))) {
      table.playTo(100);
      Table.Seat[] guests = new Table.Seat[6];
      for (int i = 0; i < guests.length; i++) {
        Table.Seat guest = table.join();
        guest.controls = () -> new Duel.Keys(0, guest.session.tick(), false, "x".repeat(110));
        guests[i] = guest;
      }
      table.finish(500, guests);

      assertThat(table.host.played.get(99L).isPresent(0)).isFalse();
      assertThat(table.host.played.get(499L).of(5).says()).hasLength(110);
    }
  }

  @Test
  void whenTheHostClosesItsLastInputsStillArrive() throws IOException {
    try (Table table = new Table(Table.network(50, 0), builder -> {})) {
      Table.Seat guest = table.join();
      table.host.session.stopAt(100);
      guest.session.stopAt(100);
      table.playTo(97);
      table.host.port.isCut = true;
      table.until(() -> table.host.session.confirmedTick() == 100);
      assertThat(guest.session.confirmedTick()).isLessThan(100);

      table.host.session.close();
      table.until(() -> guest.session.endReason() != null);

      assertThat(guest.events).containsExactly("ended: The host closed the session.");
      assertThat(guest.session.confirmedTick()).isEqualTo(100);
      assertThat(guest.world.hash()).isEqualTo(table.host.world.hash());
    }
  }

  @Test
  void aGuestEndsWhereItsHostStoppedWithNoGuessLeft() throws IOException {
    try (Table table = new Table(Table.network(50, 0), builder -> {})) {
      Table.Seat guest = table.join();
      table.host.session.stopAt(100);
      table.until(() -> guest.session.tick() > 105 && table.host.session.confirmedTick() == 100);

      table.host.session.close();
      table.until(() -> guest.session.endReason() != null);

      assertThat(guest.session.tick()).isEqualTo(100);
      assertThat(guest.world.hash()).isEqualTo(table.host.world.hash());
      assertThat(guest.bursts).isEqualTo(table.host.bursts);
    }
  }

  @Test
  void aSelfCheckFindsWhatOnlyAJoinOrACureWouldLose() throws IOException {
    try (World world = Duel.world()) {
      long clock = world.spawn(new Duel.Cache(0));
      Session<Duel.Keys> session =
          Session.builder(
                  world,
                  Duel.IDLE,
                  inputs -> {
                    int count = world.get(clock, Duel.Cache.class).count();
                    world.set(clock, new Duel.Cache(count + 1));
                    world.subsystem(Duel.Score.class).points = count;
                  })
              .selfCheck();
      while (session.tick() < 9) {
        session.update(Table.FRAME, () -> Duel.IDLE);
      }

      assertThat(
              assertThrows(
                  IllegalStateException.class, () -> session.update(Table.FRAME, () -> Duel.IDLE)))
          .hasMessageThat()
          .contains("Duel.Score.points: 2 against 10");
    }
  }

  @Test
  void aSeatIsEmptyFromOneTickForAllWhenItsPlayerLeavesOrIsSentAway() throws IOException {
    try (Table table = new Table(Table.network(50, 0.1), builder -> builder.players(4))) {
      Table.Seat stays = table.join(Duel.world(), builder -> builder.player(1));
      Table.Seat leaves = table.join(Duel.world(), builder -> builder.player(2));
      Table.Seat rude = table.join(Duel.world(), builder -> builder.player(3));
      table.playTo(50);
      leaves.session.close();
      table.host.session.disconnect(3, "Be polite.");
      table.finish(200, stays);

      assertThat(table.host.events)
          .containsAtLeast("left 3: Be polite.", "left 2: The guest left.");
      assertThat(rude.session.endReason()).isEqualTo("Be polite.");
      assertThat(stays.world.count(Duel.Ship.class)).isEqualTo(2);
      assertThat(table.frames).isLessThan(330);
    }
  }

  @Test
  void anEarlyListenerHearsBeforeConfirmationAndNoEcho() throws IOException {
    try (Table table = new Table(Table.network(100, 0), builder -> builder.maxPrediction(20))) {
      Table.Seat guest = table.join();
      table.host.controls = () -> new Duel.Keys(0, table.host.session.tick(), false, "");
      List<String> early = new ArrayList<>();
      guest.session.subscribeEarly(
          Duel.Burst.class,
          (shot, burst) -> {
            assertThat(guest.bursts).doesNotContain(shot + " " + burst);
            early.add(shot + " " + burst);
          });

      List<String> bursts = table.finish(400, guest);

      assertThat(guest.session.statistics().rollbacks()).isGreaterThan(100);
      assertThat(bursts).isNotEmpty();
      assertThat(early).isEqualTo(bursts);
    }
  }

  @Test
  void aLongFirstFrameIsNotTakenForTheHostsSilence() throws IOException {
    try (Table table = new Table(Table.network(10, 0), builder -> {})) {
      Table.Seat guest = table.join();
      guest.session.update(60, guest.controls);

      table.finish(20, guest);

      assertThat(guest.session.endReason()).isNull();
    }
  }

  @Test
  void aStepThatThrowsEndsItsSessionAlone() throws IOException {
    try (Table table = new Table(Table.network(10, 0), builder -> {})) {
      Table.Seat guest = table.join();
      guest.afterStep =
          inputs -> {
            throw new ArithmeticException("secret");
          };

      assertThrows(ArithmeticException.class, () -> table.playTo(50));
      table.finish(100);

      assertThat(table.host.events)
          .contains("left 1: The game failed: java.lang.ArithmeticException.");
      assertThat(guest.session.isRunning()).isFalse();
    }
  }

  @Test
  void aSelfCheckPassesASoundGameAndNamesTheFieldOfAnUnsoundOne() throws IOException {
    try (World world = Duel.world()) {
      Duel.Score score = world.subsystem(Duel.Score.class);
      List<Duel.Burst> bursts = new ArrayList<>();
      world.subscribe(Duel.Burst.class, (shot, burst) -> bursts.add(burst));
      Session<Duel.Keys> session =
          Session.builder(
                  world,
                  Duel.IDLE,
                  inputs -> {
                    Duel.step(world, inputs);
                    score.points += inputs.tick() < 100 ? 0 : ++score.unsaved;
                  })
              .selfCheck();
      Duel.Keys fire = new Duel.Keys(0, 1, true, "");
      while (session.tick() < 100) {
        session.update(Table.FRAME, () -> fire);
      }
      assertThat(session.statistics().rollbacks()).isEqualTo(100);
      assertThat(bursts).hasSize(2 * 95);

      assertThat(
              assertThrows(
                  IllegalStateException.class, () -> session.update(Table.FRAME, () -> fire)))
          .hasMessageThat()
          .containsMatch("^Tick 100 came out differently .*Duel.Score.points: ");
    }
  }
}
