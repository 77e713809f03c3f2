package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class OutOfMemoryTest {
  @Test
  void theStorageIsWholeWhereverMemoryRunsOut() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx16m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // A full collection then frees all that it can, so the slack is what it says.
                "-XX:MarkSweepDeadRatio=0",
                "-cp",
                System.getProperty("java.class.path"),
                Starvation.class.getName())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertThat(output.lines().toList())
        .containsAtLeastElementsIn(
            Arrays.stream(Starvation.Call.values()).map(Enum::name).toList());
    assertThat(process.waitFor()).isEqualTo(0);
  }
}
