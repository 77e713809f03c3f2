package dev.phalanx.benchmarks.report;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.phalanx.benchmarks.suite.Score;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One JDK's raw scores, by the id of their measurement. */
public record Results(
    int jdk, String jvm, String cpu, String method, SortedMap<String, Score> scores) {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

  /** Returns results of this JVM on this machine, with no scores yet. */
  public static Results here(String method) throws IOException {
    return new Results(
        Runtime.version().feature(),
        System.getProperty("java.vm.name") + " " + Runtime.version(),
        cpuModel() + ", " + Runtime.getRuntime().availableProcessors() + " cores",
        method,
        new TreeMap<>());
  }

  /** Reads every JDK's results in a folder, oldest JDK first. */
  public static List<Results> readAll(Path folder) throws IOException {
    List<Results> all = new ArrayList<>();
    try (var files = Files.newDirectoryStream(folder, "jdk-*.json")) {
      for (Path file : files) {
        try {
          all.add(JSON.readValue(file.toFile(), Results.class));
        } catch (JacksonException e) {
          throw new IOException(
              file + " does not hold results. Move it away. " + e.getOriginalMessage(), e);
        }
      }
    }
    all.sort(Comparator.comparingInt(Results::jdk));
    return all;
  }

  /** Writes these in place of the same JDK's earlier results. */
  public void writeTo(Path folder) throws IOException {
    JSON.writerWithDefaultPrettyPrinter()
        .writeValue(folder.resolve("jdk-" + jdk + ".json").toFile(), this);
  }

  private static String cpuModel() throws IOException {
    String fallback =
        System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", System.getProperty("os.arch"));
    Path linux = Path.of("/proc/cpuinfo");
    if (!Files.isReadable(linux)) {
      return fallback;
    }
    return Files.readAllLines(linux).stream()
        .filter(line -> line.startsWith("model name"))
        .map(line -> line.substring(line.indexOf(':') + 1).strip())
        .findFirst()
        .orElse(fallback);
  }
}
