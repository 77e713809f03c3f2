package dev.phalanx.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each source under {@code diagnostics} marks every line that must get a diagnostic with its code,
 * and nothing else may be reported. The file beside it has the whole texts.
 */
class DiagnosticsTest {
  private static final Pattern MARK = Pattern.compile("// (PX\\d+|javac)$");
  private static final Pattern MESSAGE = Pattern.compile("[^:]*:(\\d+): \\w+: (?:\\[(PX\\d+)])?");

  static List<Path> sources() throws IOException {
    return Golden.list(Golden.RESOURCES.resolve("diagnostics"), ".java");
  }

  @ParameterizedTest
  @MethodSource("sources")
  void javacReportsTheMarkedLines(Path source) throws IOException {
    JavaFileObject file =
        JavaFileObjects.forSourceString(
            source.getFileName().toString().replace(".java", ""), Files.readString(source));
    List<String> messages =
        Project.describe(
            Compiler.javac().withProcessors(new PhalanxProcessor()).compile(file).diagnostics());
    assertWithMessage("%s", messages)
        .that(places(messages))
        .containsExactlyElementsIn(marks(source));
    String ours =
        messages.stream()
            .filter(message -> message.contains("[PX"))
            .map(message -> message + "\n")
            .collect(Collectors.joining());
    Golden.check(Path.of(source.toString().replace(".java", ".txt")), ours);
  }

  @ParameterizedTest
  @MethodSource("sources")
  void ecjReportsTheSameCodes(Path source, @TempDir Path folder) throws IOException {
    List<String> messages = new Project(folder).withEcj().compile(source).messages();
    assertWithMessage("%s", messages)
        .that(codes(places(messages)))
        .containsExactlyElementsIn(codes(marks(source)));
  }

  @Test
  void ecjPointsAtAParametersMethod(@TempDir Path folder) throws IOException {
    Project project = new Project(folder).withEcj();
    Path source =
        project.source(
            "Clock.java",
            "@Fragment record Heat() {} @Processor class Clock {\n@ForEach void run(HeatView heat, float delta) {} }");
    assertThat(project.compile(source).only()).startsWith("Clock.java:2: error: [PX124]");
  }

  @Test
  void theMissingCursorOfAPlainQueryIsExplained(@TempDir Path folder) throws IOException {
    Project project = new Project(folder);
    Path source =
        project.source(
            "Hunt.java",
            "@Query interface Prey {} @Processor class Hunt { @Execute void run(PreyQuery.Near near) {} }");
    assertThat(String.join("\n", project.compile(source).messages()))
        .contains("[PX134] There is no PreyQuery.Near, because Prey is not @Spatial.");
  }

  @Test
  void strictMakesAnUnsettledOrderAnError(@TempDir Path folder) throws IOException {
    Project project = new Project(folder).withOptions("-Aphalanx.strict=true");
    Path source =
        project.source(
            "Game.java",
            """
        @Schema interface Game {}
        @Fragment record Heat(int value) {}
        @Processor class A { @ForEach void run(HeatRef heat) {} }
        @Processor class B { @ForEach void run(HeatRef heat) {} }
        """);
    assertThat(project.compile(source).only()).contains("error: [PX203]");
  }

  @Test
  void pastingTheListOfAnUnsettledPhaseSettlesIt(@TempDir Path folder) throws IOException {
    String declarations =
        """
         interface Game {}
        @Fragment record Heat(int value) {}
        @Fragment record Speed(int value) {}
        @Group(every = 1) interface Weather {}
        @Processor(group = Weather.class) class Frost { @ForEach void run(HeatRef heat) {} }
        @Processor class Fire { @ForEach void run(HeatRef heat, SpeedRef speed) {} }
        class Spells { @Processor static class Slow { @ForEach void run(SpeedRef speed) {} } }
        """;
    Project project = new Project(folder);
    String warning =
        project.compile(project.source("demo/Game.java", "@Schema" + declarations)).only();
    assertThat(warning).contains("Heat is contested by Fire and Weather");
    assertThat(warning).contains("Speed is contested by Fire and Spells.Slow");
    String pasted = warning.substring(warning.indexOf("@Schema("), warning.indexOf(" on Game."));
    project.compile(project.source("demo/Game.java", pasted + declarations)).assertClean();
  }

  private static List<String> codes(List<String> places) {
    return places.stream().map(place -> place.substring(place.indexOf(' ') + 1)).toList();
  }

  private static List<String> marks(Path source) throws IOException {
    List<String> lines = Files.readAllLines(source);
    List<String> marks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher mark = MARK.matcher(lines.get(i));
      if (mark.find()) {
        marks.add((i + 1) + " " + mark.group(1));
      }
    }
    return marks;
  }

  private static List<String> places(List<String> messages) {
    return messages.stream()
        .map(
            message -> {
              Matcher parts = MESSAGE.matcher(message);
              return parts.lookingAt()
                  ? parts.group(1) + " " + Objects.requireNonNullElse(parts.group(2), "javac")
                  : message;
            })
        .toList();
  }
}
