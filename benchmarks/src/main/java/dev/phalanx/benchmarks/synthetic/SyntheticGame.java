package dev.phalanx.benchmarks.synthetic;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a game of many fragments and processors, a file each. The build runs this file on its own,
 * so it may use only the JDK.
 *
 * <p>Processor n writes fragment n. It reads a fragment that nobody writes and, in chains of five,
 * what the processor before it wrote. Every third one is parallel.
 */
public final class SyntheticGame {

  private static final int CHAIN = 5;

  private SyntheticGame() {}

  /** Writes the game of 50 processors that is compiled into the suite, below the given folder. */
  public static void main(String[] args) throws IOException {
    write(Path.of(args[0]), "dev.phalanx.benchmarks.crowd", 60, 50);
  }

  /** Writes a game with more fragments than processors, and returns its files. */
  public static List<Path> write(Path root, String packageName, int fragments, int processors)
      throws IOException {
    Map<String, String> sources = new LinkedHashMap<>();
    for (int n = 0; n < fragments; n++) {
      sources.put(
          "F" + n,
          "@dev.phalanx.annotations.Fragment\nrecord F" + n + "(float a, float b, int c) {}\n");
    }
    for (int n = 0; n < processors; n++) {
      sources.put("P" + n, processor(n, processors + n % (fragments - processors)));
    }
    sources.put("Crowd", schema(fragments));

    Path folder = Files.createDirectories(root.resolve(packageName.replace('.', '/')));
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = folder.resolve(source.getKey() + ".java");
      String text = "package " + packageName + ";\n\n" + source.getValue();
      // Touching an unchanged file would make the build compile everything again.
      if (!Files.exists(file) || !Files.readString(file).equals(text)) {
        Files.writeString(file, text);
      }
      files.add(file);
    }
    return files;
  }

  private static String processor(int n, int constant) {
    boolean chained = n % CHAIN != 0;
    return String.format(
        Locale.ROOT,
        """
        @dev.phalanx.annotations.Processor
        final class P%1$d {
          @dev.phalanx.annotations.ForEach(parallel = %2$b)
          void update(F%1$dRef own, F%3$dView constant, %4$sdev.phalanx.Tick tick) {
            own.setA(own.a() + (constant.b() + %5$s) * tick.delta());
          }
        }
        """,
        n,
        n % 3 == 0,
        constant,
        chained ? "F" + (n - 1) + "View before, " : "",
        chained ? "before.a()" : "1");
  }

  private static String schema(int fragments) {
    return """
        @dev.phalanx.annotations.Schema
        public interface Crowd {
          java.util.List<Class<?>> FRAGMENTS = java.util.List.of(%s);
        }
        """
        .formatted(
            IntStream.range(0, fragments)
                .mapToObj(n -> "F" + n + ".class")
                .collect(Collectors.joining(", ")));
  }
}
