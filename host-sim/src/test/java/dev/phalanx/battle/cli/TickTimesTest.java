package dev.phalanx.battle.cli;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class TickTimesTest {
  private final TickTimes times = new TickTimes();

  @Test
  void givesPercentilesToAQuarterOfAPercent() {
    for (long millis = 200; millis > 0; millis--) {
      times.add(1, millis * 1_000_000);
    }

    assertThat(times.percentile(50)).isWithin(0.25).of(100);
    assertThat(times.percentile(99)).isWithin(0.5).of(198);
  }

  @Test
  void sharesAFrameAmongItsTicks() {
    times.add(3, 6_000_000);
    times.add(1, 50_000_000);

    assertThat(times.count()).isEqualTo(4);
    assertThat(times.percentile(50)).isWithin(0.005).of(2);
  }

  @Test
  void givesZeroBeforeTheFirstTick() {
    assertThat(times.percentile(50)).isZero();
  }
}
