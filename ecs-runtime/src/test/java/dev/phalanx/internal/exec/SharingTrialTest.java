package dev.phalanx.internal.exec;

import static com.google.common.truth.Truth.assertThat;

import com.google.common.collect.Range;
import org.junit.jupiter.api.Test;

class SharingTrialTest {
  private final SharingTrial trial = new SharingTrial();

  @Test
  void whereSharingPaysOnlyThreeStepsEverGoWithout() {
    assertThat(trial.shares()).isTrue();
    assertThat(sharedSteps(5_000, 6, 10)).isEqualTo(4_997);
  }

  @Test
  void whereItDoesNotItIsTriedNowAndThenUntilItDoes() {
    assertThat(sharedSteps(34, 30, 20)).isEqualTo(34);
    assertThat(sharedSteps(300, 30, 20)).isIn(Range.closed(8, 15));
    sharedSteps(300, 6, 10);
    assertThat(trial.isOver()).isTrue();
    assertThat(sharedSteps(100, 30, 20)).isEqualTo(100);
  }

  @Test
  void aSmallGainIsTakenOnceTheJitHasHadItsTime() {
    assertThat(sharedSteps(1_000, 19, 20)).isLessThan(100);
    sharedSteps(600, 19, 20);
    assertThat(sharedSteps(100, 19, 20)).isEqualTo(100);
  }

  private int sharedSteps(int steps, long millisShared, long millisAlone) {
    int shared = 0;
    for (int step = 0; step < steps; step++) {
      shared += trial.shares() ? 1 : 0;
      trial.record(1_000_000 * (trial.shares() ? millisShared : millisAlone));
    }
    return shared;
  }
}
