package dev.phalanx.benchmarks.probe;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.benchmarks.trial.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProbeTest {
  @ParameterizedTest
  @EnumSource
  void takesEachOfItsReadings(Probe probe, @TempDir Path scratch) throws IOException {
    Map<Reading, Double> readings = probe.read(100, 1, scratch);

    assertThat(readings.keySet())
        .containsExactlyElementsIn(
            Stream.of(Reading.values()).filter(reading -> Probe.of(reading) == probe).toList());
    if (probe != Probe.ALLOCATION) {
      readings.forEach(
          (reading, value) -> assertWithMessage("%s", reading).that(value).isGreaterThan(0.0));
    }
  }

  @Test
  void seesWhatATrialAllocates() {
    Trial allocating =
        new Trial() {
          private byte[] kept = {};

          @Override
          public void run() {
            kept = new byte[10_000];
          }

          @Override
          public long digest() {
            return kept.length;
          }
        };

    assertThat(AllocationProbe.perOperation(allocating)).isWithin(200).of(10_000);
  }
}
