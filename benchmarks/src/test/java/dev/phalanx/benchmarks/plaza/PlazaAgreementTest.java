package dev.phalanx.benchmarks.plaza;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.benchmarks.trial.Trial;
import org.junit.jupiter.api.Test;

class PlazaAgreementTest {
  /** Long enough for both lights to change, and for sirens and stuns to wear off. */
  @Test
  void theObjectsDoExactlyWhatTheExampleDoes() {
    try (Trial example = new PlazaTrial(600, 2);
        Trial objects = new ObjectPlaza(600)) {
      for (int second = 0; second < 45; second++) {
        for (int step = 0; step < 30; step++) {
          example.run();
          objects.run();
        }
        assertWithMessage("second %s", second).that(objects.digest()).isEqualTo(example.digest());
      }
    }
  }
}
