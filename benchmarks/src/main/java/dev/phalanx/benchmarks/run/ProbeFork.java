package dev.phalanx.benchmarks.run;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.phalanx.benchmarks.probe.Probe;
import dev.phalanx.benchmarks.suite.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;

/** Runs a probe in a fresh JVM, which hands its readings back in a file. */
public final class ProbeFork {
  private static final String READINGS = "readings.json";

  private ProbeFork() {}

  /** The fork's entry point. It takes the probe's name, a folder to work in and the rounds. */
  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(args[1]);
    Map<Reading, Double> readings =
        Probe.valueOf(args[0]).read(1, Integer.parseInt(args[2]), scratch);
    new ObjectMapper().writeValue(scratch.resolve(READINGS).toFile(), readings);
  }

  public static Map<Reading, Double> read(Probe probe, int rounds)
      throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("phalanx-probe");
    try {
      Path log = scratch.resolve("log.txt");
      Process fork =
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  ProbeFork.class.getName(),
                  probe.name(),
                  scratch.toString(),
                  Integer.toString(rounds))
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      if (fork.waitFor() != 0) {
        throw new IOException("The probe " + probe + " failed:\n" + Files.readString(log));
      }
      return new ObjectMapper()
          .readValue(
              scratch.resolve(READINGS).toFile(), new TypeReference<Map<Reading, Double>>() {});
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
