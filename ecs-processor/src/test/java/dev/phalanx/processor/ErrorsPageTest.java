package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.processor.diagnostics.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiles the examples of docs/errors.md. In one, a comment that names a file starts that file,
 * and a comment that starts with "Build" starts a compilation into the same output.
 */
class ErrorsPageTest {
  private static final Path PAGE = Path.of("../docs/errors.md");
  private static final Pattern EXAMPLE = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern FILE = Pattern.compile("// (\\S+\\.java)\n");

  @TempDir Path folder;

  @Test
  void listsExactlyTheCodes() throws IOException {
    List<String> headings =
        Pattern.compile("(?m)^### (PX\\d+)")
            .matcher(Files.readString(PAGE))
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(headings)
        .containsExactlyElementsIn(Stream.of(Code.values()).map(Code::id).toList())
        .inOrder();
  }

  @ParameterizedTest
  @EnumSource(names = "CRASH", mode = EnumSource.Mode.EXCLUDE) // CrashTest has to stage that one.
  void wrongCodeGetsItAndRightCodeNothing(Code code) throws IOException {
    Matcher entry =
        Pattern.compile("### " + code.id() + ".*?(?=\n##|\\z)", Pattern.DOTALL)
            .matcher(Files.readString(PAGE));
    assertThat(entry.find()).isTrue();
    List<String> examples =
        EXAMPLE.matcher(entry.group()).results().map(match -> match.group(1)).toList();
    assertThat(examples).hasSize(2);
    assertThat(build("wrong", examples.get(0)).only())
        .contains((code.isWarning() ? "warning: [" : "error: [") + code.id() + "] ");
    build("right", examples.get(1)).assertClean();
  }

  private Project.Result build(String name, String example) throws IOException {
    Project project = new Project(folder.resolve(name));
    Project.Result result = new Project.Result(List.of());
    for (String build : example.split("(?m)^(?=// Build)", -1)) {
      result.assertClean();
      project.withOptions(build.contains("-proc:none") ? "-proc:none" : "-g");
      List<Path> sources = new ArrayList<>();
      for (String text : build.split("(?m)^(?=// \\S+\\.java$)", -1)) {
        Matcher file = FILE.matcher(text);
        sources.add(project.source(file.lookingAt() ? file.group(1) : "Example.java", text));
      }
      result = project.compile(sources.toArray(Path[]::new));
    }
    return result;
  }
}
