package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.town.Town;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AcrossJdksTest {
  /** Saves a town or loads one, runs on, and prints the hashes and a new handle. */
  static final class Program {
    public static void main(String[] args) throws IOException {
      boolean saves = args[0].equals("save");
      try (World world = saves ? Town.settled(6000) : Town.empty()) {
        if (saves) {
          world.snapshot().writeTo(Path.of(args[1]));
        } else {
          world.restore(Snapshot.readFrom(Path.of(args[1])));
        }
        System.out.println(Runtime.version().feature());
        for (int tick = 0; tick < 20; tick++) {
          Town.run(world, 1);
          System.out.println(world.hash() + " " + world.spawn());
        }
      }
    }
  }

  @Test
  void aFileFromJdk17RunsOnIdenticallyOnJdk25(@TempDir Path directory) throws Exception {
    Path file = directory.resolve("town.phx");
    List<String> saver = run("JDK17_HOME", "save", file);
    List<String> loader = run("JDK25_HOME", "load", file);

    assertThat(List.of(saver.get(0), loader.get(0))).containsExactly("17", "25").inOrder();
    assertThat(loader.subList(1, 21)).isEqualTo(saver.subList(1, 21));
  }

  private static List<String> run(String jdk, String action, Path file) throws Exception {
    String home = System.getenv(jdk);
    assumeTrue(home != null || System.getenv("CI") != null, "Set " + jdk + " to run this test.");
    assertWithMessage(jdk).that(home).isNotNull();
    Process process =
        new ProcessBuilder(
                Path.of(home, "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Program.class.getName(),
                action,
                file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertWithMessage(output).that(process.waitFor()).isEqualTo(0);
    return output.lines().toList();
  }
}
