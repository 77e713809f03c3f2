package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the server and its clients as processes of their own, on the loopback address. */
class PastureTest {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir Path logs;
  private final List<Program> programs = new ArrayList<>();

  @AfterEach
  void stopAll() throws InterruptedException {
    for (Program program : programs) {
      program.process.destroyForcibly().waitFor();
    }
  }

  @Test
  void clientsConvergeAlsoAfterOneIsKilledAndRejoins() throws Exception {
    Program server = start("server", "--port", "0", "--sheep", "20000");
    until(() -> !server.last("Listening").isEmpty());
    String port = server.last("Listening").replaceAll("\\D", "");
    Program east = start("client", "--port", port, "--name", "east", "--x", "100");
    Program west = start("client", "--port", port, "--name", "west", "--x", "-100");
    until(() -> agrees(server, east, "east") && agrees(server, west, "west"));
    String before = west.last("west sees");

    west.process.destroyForcibly().waitFor();
    until(() -> !server.last("west left").isEmpty());
    Program again = start("client", "--port", port, "--name", "west", "--x", "-100");

    until(() -> agrees(server, again, "west") && agrees(server, east, "east"));
    assertThat(again.last("west sees")).matches("west sees \\d{3} sheep from \\(-100, 0\\).*");
    assertThat(again.last("west sees")).isNotEqualTo(before);
    assertThat(again.last("west hears")).isEqualTo("west hears west whistle");
    assertThat(east.last("east hears west")).isEmpty();
  }

  @Test
  void refusesABadPortInOneLine() throws Exception {
    Printed printed = Printed.byLauncher("pasture", "client", "--port", "65536");

    assertThat(printed.exitCode()).isEqualTo(2);
    assertThat(printed.err()).hasSize(1);
    assertThat(printed.err().get(0)).contains("'65536' is not a port");
  }

  private static boolean agrees(Program server, Program client, String name) {
    String truth = server.last(name + " sees");
    return !truth.isEmpty() && truth.equals(client.last(name + " sees"));
  }

  private Program start(String... args) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Launcher.class.getName(),
                "pasture"));
    command.addAll(List.of(args));
    Path log = logs.resolve(programs.size() + ".txt");
    Program program =
        new Program(
            new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start(),
            log);
    programs.add(program);
    return program;
  }

  private void until(BooleanSupplier isDone) throws InterruptedException {
    long start = System.nanoTime();
    while (!isDone.getAsBoolean()) {
      assertWithMessage("Still waiting, after %s", programs.stream().map(Program::lines).toList())
          .that(Duration.ofNanos(System.nanoTime() - start))
          .isLessThan(PATIENCE);
      Thread.sleep(25);
    }
  }

  private record Program(Process process, Path log) {
    List<String> lines() {
      try {
        return Files.readAllLines(log);
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }

    /** Returns the latest line that starts so, or an empty one. */
    String last(String start) {
      return lines().stream().filter(line -> line.startsWith(start)).reduce("", (a, b) -> b);
    }
  }
}
