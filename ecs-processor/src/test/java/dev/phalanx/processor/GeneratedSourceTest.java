package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedSourceTest {
  private static final Path INPUT = Golden.RESOURCES.resolve("golden/input/demo/Game.java");
  private static final Path EXPECTED = Golden.RESOURCES.resolve("golden/expected");

  @TempDir Path folder;

  @Test
  void matchesTheGoldenFiles() throws IOException {
    Project project = new Project(folder);
    project.compile(INPUT).assertClean();
    SortedMap<String, String> files = project.generatedFiles();
    for (Map.Entry<String, String> file : files.entrySet()) {
      Golden.check(EXPECTED.resolve(file.getKey()), file.getValue());
    }
    assertThat(Golden.list(EXPECTED.resolve("demo"), "")).hasSize(files.size());
  }

  @Test
  void ecjWritesTheSameSource() throws IOException {
    Project javac = new Project(folder.resolve("javac"));
    Project ecj = new Project(folder.resolve("ecj")).withEcj();
    javac.compile(INPUT).assertClean();
    ecj.compile(INPUT).assertClean();
    assertThat(ecj.generatedFiles()).containsExactlyEntriesIn(javac.generatedFiles());
  }

  @Test
  void doesNotDependOnFileOrderOrLocale() throws IOException {
    Project first = new Project(folder.resolve("first"));
    Path[] sources = {
      first.source("a/Item.java", "@Fragment public record Item(int id, int idle) {}"),
      first.source("a/Game.java", "@Schema interface Game {}"),
      first.source("a/Items.java", "@Query public interface Items { ItemView item(); }"),
      first.source("a/b/Init.java", "@Processor class Init { @ForEach void init(a.ItemRef i) {} }"),
      first.source(
          "a/b/Idle.java", "@Processor class Idle { @Execute void idle(a.ItemsQuery q) {} }")
    };
    first.compile(sources).assertClean();
    Project second = new Project(folder.resolve("second"));
    Collections.reverse(Arrays.asList(sources));
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      second.compile(sources).assertClean();
    } finally {
      Locale.setDefault(usual);
    }
    assertThat(second.generatedFiles()).containsExactlyEntriesIn(first.generatedFiles());
  }

  @Test
  void passesEveryLintAndDoclint() throws IOException {
    Project project = new Project(folder).withOptions("-Xlint:all", "-Xdoclint:all,-missing");
    List<String> messages =
        project
            .compile(
                project.source(
                    "demo/Game.java",
                    """
        import java.util.*;
        @Schema public interface Game {
          @Deprecated(forRemoval = true) class Old {}
          enum Side { LEFT }
          record Pair<T>(T left, List<T>[] rest) {}
          @SuppressWarnings({"removal", "rawtypes"})
          @Fragment record Bag(Map<String, ? extends Number> map, Set raw, Old old, Pair<String> pair, Side side, int[][] grid) {}
          @Tag(sparse = true) interface Lit {}
          @Signal record Ping() {}
          @Query interface Bags { Game_BagRef bag(); }
          @Processor final class Pack {
            @ForEach(none = Lit.class) void pack(Game_BagRef bag, @Parent Game_BagView up, Game_BagsQuery all, Signals<Ping> pings) {}
          }
        }
        """))
            .messages();
    assertThat(messages.stream().filter(message -> !message.startsWith("Game.java")).toList())
        .isEmpty();
    assertThat(project.generatedFiles()).containsKey("demo/Game_BagView.java");
  }
}
