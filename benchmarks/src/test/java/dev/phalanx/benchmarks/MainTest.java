package dev.phalanx.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.benchmarks.report.Results;
import dev.phalanx.benchmarks.suite.Score;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
  @TempDir Path folder;
  private final StringWriter errors = new StringWriter();

  @Test
  void aShortRunLeavesOutTheGamesUnlessTheyAreNamed() {
    assertThat(listed("--short")).contains("add-remove-sparse");
    assertThat(listed("--short")).doesNotContain("battle");
    assertThat(listed("--short", "--only=battle")).contains("battle-step");
    assertThat(listed()).contains("battle-step");
  }

  @Test
  void extraRowsRunOnlyWhenAskedFor() {
    assertThat(listed()).doesNotContain("debugger");
    assertThat(listed("--all")).contains("debugger-page");
    assertThat(listed("--only=debugger")).contains("debugger-page");
  }

  @Test
  void tellsANearMissFromALossAndMarksASlowerRowWithNoTarget() throws IOException {
    store(
        17,
        Map.of(
            "tree/100000/phalanx",
            100.0,
            "tree/100000/artemis",
            95.0,
            "tree/100000/ashley",
            300.0,
            "tree/100000/fleks",
            200.0,
            "tree/100000/objects",
            50.0));

    assertThat(run("--report", "--only", "tree")).isEqualTo(0);

    String table = Files.readString(folder.resolve("results.md"));
    assertThat(table).contains("| Artemis: 95 µs | 0.95× speed, met within noise |");
    assertThat(table).contains("| none |  | objects: 50 µs | 0.5× speed, **slower** |");
  }

  private static String listed(String... flags) {
    StringWriter rows = new StringWriter();
    String[] args = Stream.concat(Stream.of("--list"), Stream.of(flags)).toArray(String[]::new);
    Main.commandLine().setOut(new PrintWriter(rows)).execute(args);
    return rows.toString();
  }

  @Test
  void reportsTwoJdksSideBySideFromStoredResults() throws Exception {
    store(
        17,
        Map.of(
            "iterate/100000/phalanx",
            50.0,
            "iterate/100000/arrays",
            40.0,
            "iterate/100000/artemis",
            600.0,
            "iterate/100000/dominion",
            700.0,
            "iterate/100000/ashley",
            3000.0,
            "iterate/100000/fleks",
            550.0));
    store(
        25,
        Map.of(
            "iterate/100000/phalanx",
            40.0,
            "iterate/100000/arrays",
            40.0,
            "iterate/100000/artemis",
            20.0));

    assertThat(run("--report")).isEqualTo(0);

    String table = Files.readString(folder.resolve("results.md"));
    assertThat(table)
        .contains(
            "| Move every entity | ≤ 1.1× cost | 50 µs | plain arrays: 40 µs | 1.25× cost, **lost** | 40 µs (forks: 2) | plain arrays: 40 µs (forks: 2) | 1× cost, met |");
    assertThat(table).contains("| Fleks: 550 µs | 11× speed, met |");
    assertThat(table).contains("| 0.5× speed, **lost**, not all peers ran |");
    assertThat(Files.readString(folder.resolve("sides.md")))
        .contains("| iterate/100000/artemis | 600 ± 1 µs (5) | 20 ± 1 µs (2) |");
    String chart =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("results.svg").toFile())
            .getDocumentElement()
            .getTextContent();
    assertThat(chart).contains("11×");
    assertThat(chart).contains("JDK 25 on <A & B>");
  }

  @Test
  void holdsGrowthAgainstHowPlainArraysGrow() throws IOException {
    store(
        17,
        Map.of(
            "iterate/1000000/phalanx",
            100.0,
            "iterate/10000000/phalanx",
            2400.0,
            "iterate/1000000/arrays",
            50.0,
            "iterate/10000000/arrays",
            1000.0));

    assertThat(run("--report", "--only", "growth")).isEqualTo(0);

    assertThat(Files.readString(folder.resolve("results.md"))).contains("| 1.2× cost, met |");
  }

  @Test
  void namesWhatIsWrongWithItsInput() throws IOException {
    assertThat(run("--only", "iter")).isEqualTo(2);
    assertThat(run("--sides", "bevy")).isEqualTo(2);
    assertThat(run("--only", "fusion", "--sides", "fleks")).isEqualTo(2);
    assertThat(run("--report")).isEqualTo(2);
    Files.writeString(folder.resolve("jdk-17.json"), "{}");
    assertThat(run("--report")).isEqualTo(1);

    for (String message :
        List.of(
            "no row iter",
            "no side bevy",
            "None of the rows [fusion]",
            "no results in",
            "jdk-17.json does not hold results")) {
      assertThat(errors.toString()).contains(message);
    }
  }

  private void store(int jdk, Map<String, Double> values) throws IOException {
    Results results = new Results(jdk, "A JVM", "<A & B>", "made up", new TreeMap<>());
    values.forEach((id, value) -> results.scores().put(id, new Score(value, 1, jdk == 17 ? 5 : 2)));
    results.writeTo(folder);
  }

  private int run(String... args) {
    return Main.commandLine()
        .setOut(new PrintWriter(new StringWriter()))
        .setErr(new PrintWriter(errors, true))
        .execute(
            Stream.concat(Stream.of(args), Stream.of("--out", folder.toString()))
                .toArray(String[]::new));
  }
}
