package dev.phalanx.zones;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A node in a process of its own. */
record Jvm(Process process, Path log) {
  private static final Pattern LISTENING = Pattern.compile("Listening on ([0-9.:]+)[,\\s]");

  static Jvm start(Path log, Object... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx256m",
                // A killed node is surely gone, and a slow one is only short of a core.
                "-Dpekko.cluster.down-removal-margin=1s",
                "-Dpekko.cluster.split-brain-resolver.down-all-when-unstable=off",
                "-Dpekko.cluster.shutdown-after-unsuccessful-join-seed-nodes=180s",
                "-cp",
                System.getProperty("java.class.path"),
                Launcher.class.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    return new Jvm(builder.redirectOutput(log.toFile()).start(), log);
  }

  Optional<String> address() {
    return LISTENING.matcher(output()).results().map(match -> match.group(1)).findFirst();
  }

  String output() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void kill() {
    process.destroyForcibly().onExit().join();
  }
}
