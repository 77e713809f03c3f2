package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
  static Stream<String> names() {
    return Example.ALL.stream().map(Example::name);
  }

  @ParameterizedTest
  @MethodSource("names")
  void printsWhatIsExpected(String name) throws Exception {
    List<String> expected =
        Files.readAllLines(Path.of("src/test/resources/expected", name + ".txt"));

    assertThat(Printed.byLauncher(name)).isEqualTo(new Printed(0, expected, List.of()));
  }

  @Test
  void listsEveryPackageWithNoArguments() throws Exception {
    Printed printed = Printed.byLauncher();

    assertThat(printed.exitCode()).isEqualTo(0);
    try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/phalanx/examples"))) {
      assertThat(printed.out().stream().map(line -> line.strip().replaceFirst(" .*", "")).toList())
          .containsAtLeastElementsIn(
              files
                  .filter(Files::isDirectory)
                  .map(path -> path.getFileName().toString())
                  .filter(name -> !name.equals("display"))
                  .toList());
    }
  }

  @Test
  void refusesAnUnknownNameInOneLine() throws Exception {
    Printed printed = Printed.byLauncher("swam");

    assertThat(printed.exitCode()).isNotEqualTo(0);
    assertThat(printed.err()).hasSize(1);
    assertThat(printed.err().get(0)).contains("'swam'");
  }
}
