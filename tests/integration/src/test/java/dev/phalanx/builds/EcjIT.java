package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Checkout;
import dev.phalanx.builds.support.Edits;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Outcome;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler in Eclipse and VS Code, beside javac. */
@ExtendWith(Installed.class)
class EcjIT {
  private static final Pattern DIAGNOSTIC = Pattern.compile("(?i)(error|warning): (\\[PX\\d+].*)");

  private Project byJavac;
  private Project byEcj;

  @BeforeEach
  void createProjects(Installation phalanx, @TempDir Path folder) throws IOException {
    byJavac = new Project(folder.resolve("javac"), phalanx);
    byEcj = new Project(folder.resolve("ecj"), phalanx);
  }

  @Test
  void bothWriteTheGoldenSource() throws IOException {
    List<Path> sources = List.of(byJavac.verbatim("demo/Game", Checkout.everything()));

    byJavac.javac(sources).succeeded();
    byEcj.ecj(sources).succeeded();

    for (Project project : List.of(byJavac, byEcj)) {
      assertThat(Project.contents(project.path("generated/demo")))
          .containsExactlyEntriesIn(Checkout.generatedForEverything());
    }
  }

  /** On the command line, ecj lets no processor write a class again that is on the class path. */
  @Test
  void recompilingOneFileFailsLoudly() throws IOException {
    Edits edits = new Edits(byEcj);
    byEcj.ecj(byEcj.sources()).succeeded();
    assertThat(byEcj.run("out", Edits.MAIN)).isEqualTo("BA");

    assertThat(byEcj.ecj(List.of(edits.editB())).failed()).contains("[PX404]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Declarations", "Methods", "Races"})
  void bothReportTheSameErrors(String sample) throws IOException {
    List<Path> sources = List.of(Checkout.SAMPLES.resolve("diagnostics/" + sample + ".java"));

    List<String> expected = diagnostics(byJavac.javac(sources));

    assertThat(expected).isNotEmpty();
    assertThat(diagnostics(byEcj.ecj(sources))).containsExactlyElementsIn(expected);
  }

  private static List<String> diagnostics(Outcome compilation) {
    return DIAGNOSTIC
        .matcher(compilation.failed())
        .results()
        .map(match -> match.group(1).toLowerCase(Locale.ROOT) + " " + match.group(2))
        .toList();
  }
}
