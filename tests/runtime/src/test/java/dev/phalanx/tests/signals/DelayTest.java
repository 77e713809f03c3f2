package dev.phalanx.tests.signals;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DelayTest extends GameTestBase {
  @ParameterizedTest(name = "{0} s in steps of {1} s")
  @CsvSource({
    "0, 1, 1",
    "0.3, 0.1, 3",
    "0.7, 0.7, 1",
    "1, 0.02, 50",
    "1.01, 0.5, 3",
    "60, 0.01, 6000"
  })
  void aDelayEndsAtTheFirstStepThatCoversIt(double seconds, float delta, int steps) {
    sirens.sendAfter(entity, new Siren(1), seconds);
    for (int step = 1; step < steps; step++) {
      world.tick(delta);
    }
    assertThat(heardBy(entity)).isEqualTo(0);

    world.tick(delta);
    assertThat(heardBy(entity)).isEqualTo(1);
  }

  @Test
  void oneLongStepSendsByDueTimeThenByCall() {
    sirens.sendAfter(entity, new Siren(4), 3);
    sirens.sendAfter(entity, new Siren(2), 2);
    sirens.sendAfter(entity, new Siren(3), 2);
    sirens.sendAfter(entity, new Siren(1), 1);
    world.tick(10);

    assertThat(heardBy(entity)).isEqualTo(1234);
  }

  @Test
  void onlyAdvanceMovesTheTimeThatDelaysCount() {
    sirens.sendAfter(entity, new Siren(1), 1);
    world.run(Seldom.class, 100);
    world.run(Seldom.class, 100);
    assertThat(seldom.numbers).isEmpty();

    world.advance(1);
    world.run(Seldom.class, 0);
    assertThat(seldom.numbers).containsExactly(1);
  }

  @Test
  void aTicketCancelsItsOwnSignalAndNoOther() {
    long spent = sirens.sendAfter(entity, new Siren(1), 1);
    world.tick(1);
    long cancelled = sirens.sendAfter(entity, new Siren(2), 1);
    long kept = sirens.sendAfter(entity, new Siren(3), 1);
    sirens.cancel(cancelled);
    sirens.cancel(cancelled);
    sirens.cancel(spent);
    sirens.cancel(0);
    world.signals(Chime.class).cancel(kept);
    world.tick(1);

    assertThat(heardBy(entity)).isEqualTo(13);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
  void aDelayMustBeALengthOfTime(double seconds) {
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> sirens.sendAfter(entity, new Siren(1), seconds)))
        .hasMessageThat()
        .contains("sendAfter was given " + seconds);
  }
}
