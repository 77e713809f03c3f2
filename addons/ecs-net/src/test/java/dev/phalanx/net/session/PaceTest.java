package dev.phalanx.net.session;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaceTest {
  @ParameterizedTest
  @CsvSource({"60, 20, 240", "60, 240, 20", "128, 30, 30", "500, 60, 20"})
  void theMatchKeepsItsRateAtAnyFrameRates(int rate, int hostFps, int guestFps) throws IOException {
    try (Table table =
        new Table(
            Table.network(20, 0),
            builder -> builder.ticksPerSecond(rate).inputDelay(rate / 6).maxPrediction(rate / 6))) {
      Table.Seat guest = table.join();
      table.host.setFramesPerSecond(hostFps);
      guest.setFramesPerSecond(guestFps);
      table.pass(120);
      long start = table.host.session.tick();

      table.pass(300);

      assertThat((table.host.session.tick() - start) / 5.0 / rate).isIn(Range.closed(0.95, 1.05));
    }
  }

  @Test
  void aPeerIsNotTakenForSilentBetweenSlowTicks() throws IOException {
    try (Table table =
        new Table(
            Table.network(20, 0.3),
            builder -> builder.ticksPerSecond(1).timeout(Duration.ofSeconds(2)))) {
      Table.Seat guest = table.join();

      table.pass(3600);

      assertThat(guest.events).isEmpty();
      assertThat(guest.session.tick()).isAtLeast(58);
    }
  }

  @Test
  void aLateGuestOfASlowGameCatchesUpBeforeItIsSeated() throws IOException {
    try (Table table =
        new Table(
            Table.network(20, 0),
            builder -> builder.ticksPerSecond(1).maxPrediction(0).checkEvery(20).startWith(1))) {
      table.playTo(15);
      Table.Seat guest = table.join();

      table.pass(30 * 60);

      assertThat(guest.events).isEmpty();
      assertThat(table.host.session.tick()).isAtLeast(42);
    }
  }

  @Test
  void aGuestThatHasManyInputsToFetchIsNotSeatedBeforeItHasThem() throws IOException {
    try (Table table =
        new Table(Table.network(100, 0), builder -> builder.startWith(1).maxPrediction(20))) {
      table.host.controls =
          () -> new Duel.Keys(0, table.host.session.tick(), false, "x".repeat(110));
      Table.Seat guest = table.join();
      guest.port.isCut = true;
      table.pass(240);
      guest.port.isCut = false;

      table.pass(360);

      assertThat(table.host.played.lastEntry().getValue().isPresent(1)).isTrue();
      assertThat(table.host.session.tick()).isAtLeast(580);
    }
  }
}
