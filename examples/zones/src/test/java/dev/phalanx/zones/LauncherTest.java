package dev.phalanx.zones;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.zones.folder.Checkpoint;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class LauncherTest {
  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --zones 0                                      | --zones is 0, but must be from 1 to
          --walkers 1000001                              | --walkers is 1000001, but must be from
          --ticks many                                   | --ticks
          --leg -1                                       | --leg is -1
          --nodes 3                                      | --nodes needs --folder
          --resume                                       | --resume needs --folder
          --join 127.0.0.1:7355                          | --join needs --folder
          --folder @new --port 65536                     | --port is 65536
          --folder @new --host a/b                       | must be a name or an IPv4 address
          --folder @new --host 0.0.0.0                   | names no machine
          --folder @new --resume                         | holds no run
          --folder @run --join 7355                      | must be HOST:PORT
          --folder @run --join 127.0.0.1:0               | The port of --join is 0
          --folder @run --join 127.0.0.1:7355 --resume   | are for the first node
          --folder @run --join 127.0.0.1:7355 --port 7355 | is this node
          --folder @run                                  | holds another run
          --folder @run --resume --seed 6                | --seed is 6, but the run in --folder has 5
          --folder @run/plan.json                        | is a file
          --folder @                                     | is not empty
          """)
  void aBadCommandLineIsRefusedInOneLineAndTouchesNothing(String line, String message)
      throws IOException {
    Plan plan = new Plan("test", 2, 10, 5, 20, 10);
    RunFolder run = new RunFolder(temp.resolve("run"));
    run.begin(plan);

    Outcome outcome =
        Outcome.of(
            Arrays.stream(line.split(" ")).map(word -> word.replace("@", temp + "/")).toArray());

    assertThat(outcome.exitCode()).isEqualTo(2);
    assertThat(outcome.err()).contains(message);
    assertThat(outcome.err().lines().count()).isEqualTo(1);
    assertThat(temp.toFile().list()).asList().containsExactly("run");
    assertThat(run.plan()).isEqualTo(plan);
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Outcome outcome = Outcome.of("--folder", temp, "--port", taken.getLocalPort());

      assertThat(outcome.err()).contains("cannot listen on 127.0.0.1:" + taken.getLocalPort());
      assertThat(new RunFolder(temp).isEmpty()).isTrue();
    }
  }

  @Test
  void aRunKeepsTwoCheckpointsAndResumesFromTheLastWholeOne() throws IOException {
    RunFolder folder = new RunFolder(temp);
    Outcome first =
        Outcome.of("--folder", temp, "--zones=2", "--walkers=50", "--ticks=45", "--leg=10");
    Checkpoint end = folder.latest();

    assertThat(first.out()).contains("tick 45: 100 walkers, hash %016x".formatted(end.hash()));
    assertThat(temp.toFile().list())
        .asList()
        .containsExactly(
            "plan.json",
            "tick-40.json",
            "tick-40.zone-0.phx",
            "tick-40.zone-1.phx",
            "tick-45.json",
            "tick-45.zone-0.phx",
            "tick-45.zone-1.phx");

    // As if it had been killed while saving.
    Files.delete(temp.resolve("tick-45.json"));
    Files.delete(folder.snapshotFile(45, 1));
    assertThat(Outcome.of("--folder", temp, "--resume", "--zones=2").exitCode()).isEqualTo(0);
    assertThat(folder.latest().hash()).isEqualTo(end.hash());

    Files.delete(temp.resolve("tick-45.json"));
    Files.writeString(folder.snapshotFile(40, 1), "damaged");
    Outcome damaged = Outcome.of("--folder", temp, "--resume");
    assertThat(damaged.exitCode()).isEqualTo(1);
    assertThat(damaged.err()).contains("tick-40.zone-1.phx");
  }
}
