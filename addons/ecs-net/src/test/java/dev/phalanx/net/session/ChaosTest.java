package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Guests with random settings come, go, hang and go wrong. For more, set -Dchaos.seeds=500. */
class ChaosTest {
  private final List<Table.Seat> guests = new ArrayList<>();
  private SplittableRandom random;
  private Table table;
  private int corruptions;
  private int seatsAskedFor;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("chaos.seeds", 6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noHonestGuestIsDroppedAndAllEndAsAnOfflineRun(int seed) throws IOException {
    random = new SplittableRandom(seed);
    int rate = oneOf(2, 10, 30, 60, 60, 144);
    SimulatedNetwork network =
        new SimulatedNetwork(
            Duration.ofMillis(oneOf(0, 20, 80, 250)),
            Duration.ofMillis(oneOf(0, 10, 100)),
            oneOf(0, 5, 30) / 100.0,
            seed);
    try (Table opened = new Table(network, builder -> builder.ticksPerSecond(rate), this::host)) {
      table = opened;
      pace(table.host);
      for (int event = 0; event < 25; event++) {
        happen();
        table.pass(oneOf(0, 1, 10, 60, 200));
      }
      // Long enough for the killed to be missed, and for the last desync to be healed.
      table.pass(900);
      long calm = table.host.session.tick();
      table.playTo(calm + 30);
      table.pass(600);
      guests.forEach(guest -> assertThat(guest.events).isEmpty());
      long end = guests.stream().mapToLong(guest -> guest.session.tick()).max().orElse(0);
      table.finish(Math.max(end, table.host.session.tick()) + 5, guests.toArray(Table.Seat[]::new));

      assertWithMessage("desyncs").that(table.host.desyncs.size()).isAtMost(corruptions);
    }
  }

  private void host(Session.Builder<Duel.Keys> builder) {
    guess(builder.players(5).startWith(0).maxSpectators(30).checkEvery(oneOf(3, 10, 10)));
    builder.player(oneOf(0, 0, 3, Session.SPECTATOR));
  }

  private void guess(Session.Builder<Duel.Keys> builder) {
    builder.inputDelay(oneOf(0, 1, 2, 2, 10, 120)).maxPrediction(oneOf(0, 1, 8, 8, 30));
  }

  private void pace(Table.Seat seat) {
    seat.setFramesPerSecond(oneOf(20, 30, 60, 240));
    seat.speed = oneOf(98, 100, 100, 102) / 100f;
  }

  private void happen() throws IOException {
    int kind = guests.isEmpty() ? 0 : random.nextInt(9);
    Table.Seat guest = guests.isEmpty() ? null : guests.get(random.nextInt(guests.size()));
    switch (kind) {
      case 0, 1, 2 -> join();
      case 3 -> {
        guests.remove(guest);
        guest.session.close();
      }
      case 4 -> {
        guests.remove(guest);
        guest.speed = 0;
      }
      case 5 -> {
        if (guest.session.player() != Session.SPECTATOR) {
          guests.remove(guest);
          table.host.session.disconnect(guest.session.player(), "Go.");
        }
      }
      case 6 -> corrupt(guest);
      default -> {
        (kind == 7 ? guest : table.host).hangsFor = oneOf(10, 30, 90);
        table.pass(120);
      }
    }
  }

  private void join() throws IOException {
    long seated =
        seatsAskedFor
            - table.host.events.stream().filter(event -> event.matches("left \\d.*")).count();
    boolean plays = seated < 4 && random.nextInt(4) > 0;
    Table.Seat guest =
        table.join(
            Duel.world(), builder -> guess(plays ? builder : builder.player(Session.SPECTATOR)));
    seatsAskedFor += plays ? 1 : 0;
    pace(guest);
    guests.add(guest);
  }

  /** Outside a step, so a rollback may undo it. */
  private void corrupt(Table.Seat guest) {
    corruptions++;
    if (random.nextBoolean()) {
      guest.world.subsystem(Duel.Score.class).points++;
    } else {
      guest.world.spawn(new Duel.Shot(0, 20));
    }
  }

  private int oneOf(int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
