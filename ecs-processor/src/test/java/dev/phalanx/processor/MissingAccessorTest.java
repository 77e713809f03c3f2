package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Asking for what is never generated gets a reason, beside the compiler's unknown symbol. */
class MissingAccessorTest {
  private static final String NO_COLUMNS = "[PX129] Poison is sparse";
  private static final String NO_INDEX =
      "[PX124] There is no TargetIndex, because no field of Target is @Indexed.";

  @TempDir Path folder;

  private static List<String> ours(Project.Result result) {
    return result.messages().stream()
        .filter(message -> message.contains("[PX"))
        .map(message -> message.substring(message.indexOf("[PX")))
        .toList();
  }

  @ParameterizedTest
  @EnumSource
  void inAnyPackage(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    String methods =
        """
        @Processor class Work {
          @ForEachChunk void read(%1$sPoisonColumns poison) {}
          @ForEachChunk void write(%1$sPoisonColumns.Writable poison) {}
          @Execute void find(%1$sTargetIndex targets) {}
          @Execute void typo(%1$sTragetIndex targets) {}
        }
        """;
    List<String> errors =
        ours(
            project.compile(
                project.source(
                    "data/Poison.java",
                    "@Fragment(sparse = true) public record Poison(int dose) {}"),
                project.source(
                    "data/Target.java",
                    "@Fragment public record Target(@EntityId(onGone = OnGone.CLEAR) long entity) {}"),
                project.source("data/Work.java", methods.formatted("")),
                project.source("imported/Work.java", "import data.*; " + methods.formatted("")),
                project.source("qualified/Work.java", methods.formatted("data."))));

    assertThat(
            errors.stream()
                .filter(error -> error.startsWith(NO_COLUMNS) && error.contains("PoisonView"))
                .toList())
        .hasSize(3);
    assertThat(
            errors.stream()
                .filter(error -> error.startsWith(NO_COLUMNS) && error.contains("PoisonRef"))
                .toList())
        .hasSize(3);
    assertThat(errors.stream().filter(error -> error.startsWith(NO_INDEX)).toList()).hasSize(3);
    assertThat(errors).hasSize(9);
  }

  @Test
  void leftBehindByAnEarlierCompilation() throws IOException {
    Project project = new Project(folder);
    String data =
        "@Fragment(sparse = %s) record Poison(int dose) {} @Fragment record Target(%s int id) {}";
    project
        .compile(project.source("demo/Data.java", data.formatted(false, "@Indexed")))
        .assertClean();

    List<String> errors =
        ours(
            project.compile(
                project.source("demo/Data.java", data.formatted(true, "")),
                project.source(
                    "demo/Work.java",
                    "@Processor class Work { @ForEachChunk void a(PoisonColumns p) {} @Execute void b(TargetIndex t) {} }")));
    assertThat(errors).hasSize(2);
    assertThat(String.join("\n", errors)).contains(NO_COLUMNS);
    assertThat(String.join("\n", errors)).contains(NO_INDEX);
  }

  @ParameterizedTest
  @EnumSource
  void chunksOfAQueryWithASparseType(Compilers compiler) throws IOException {
    Project project = compiler.project(folder);
    Path source =
        project.source(
            "demo/Game.java",
            """
            @Fragment(sparse = true) record Poison(int dose) {}
            @Query(none = Poison.class) interface Well {}
            @Query interface Everyone { @IfPresent PoisonView poison(); }
            class Game {
              void well(WellQuery query) { query.forEachChunk(chunk -> {}); }
              void everyone(EveryoneQuery query) { query.forEachChunk(chunk -> {}); }
            }
            """);

    String messages = String.join("\n", project.compile(source).messages());
    assertThat(messages).containsMatch("Game.java:5: error: .*\\s*.*PX129_");
    assertThat(messages).containsMatch("Game.java:6: error: .*\\s*.*PX129_");
  }
}
