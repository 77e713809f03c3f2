package dev.phalanx.benchmarks.synthetic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Copies the Artemis side into the package {@code pooled}, with pooled components. Artemis pools by
 * superclass, and one side for both kinds would slow it with an interface between loop and field.
 * The build runs this file alone, so it uses only the JDK.
 */
public final class PooledCopy {
  private static final List<String> PACKAGES = List.of("artemis", "components");

  private PooledCopy() {}

  /** Takes the benchmarks' package folder, and the source root to write to. */
  public static void main(String[] args) throws IOException {
    for (String name : PACKAGES) {
      Path to =
          Files.createDirectories(Path.of(args[1], "dev", "phalanx", "benchmarks", "pooled", name));
      try (var sources = Files.newDirectoryStream(Path.of(args[0], name), "*.java")) {
        for (Path source : sources) {
          write(to.resolve(source.getFileName()), pooled(Files.readString(source)));
        }
      }
    }
  }

  private static String pooled(String source) {
    return source
        .replaceAll("benchmarks\\.(" + String.join("|", PACKAGES) + ")", "benchmarks.pooled.$1")
        .replace("extends com.artemis.Component", "extends com.artemis.PooledComponent");
  }

  // A file that is written again, even unchanged, makes Maven compile the whole module.
  private static void write(Path file, String text) throws IOException {
    if (!Files.exists(file) || !Files.readString(file).equals(text)) {
      Files.writeString(file, text);
    }
  }
}
