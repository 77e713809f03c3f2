package dev.phalanx.gameplay.config;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.phalanx.gameplay.config.Zoo.Label;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each expected value is what release 0.1.0 reads, so never change one. */
class Format1Test {
  private static final String LABEL = "version: 1\nentities:\n a:\n  fragments:\n   Label:\n    ";

  private static Label label(EntityConfigs configs) {
    return configs.template("a").get(Label.class);
  }

  private static Arguments text(String yaml, String value) {
    return arguments(yaml, new Label(value, 0, false));
  }

  static Stream<Arguments> spellings() {
    return Stream.of(
        arguments("{text: yes, legs: 010, tame: yes}", new Label("yes", 10, true)),
        arguments("{text: 1_000, legs: 0X1f, tame: ON}", new Label("1_000", 31, true)),
        arguments("{<<: [{legs: 1}, {legs: 2, text: b}], text: a}", new Label("a", 1, false)),
        arguments("text: a\u0085    legs: 2", new Label("a", 2, false)),
        arguments("{text: &key legs, *key: 3}", new Label("legs", 3, false)),
        arguments("text: &key legs\n    *key: 3", new Label("legs", 3, false)),
        arguments("{?text: -, ?legs: 4}", new Label("-", 4, false)),
        arguments("text: a\u2028    legs: 2", new Label("a", 2, false)),
        arguments("{text: &it's a, ?'legs': 5}", new Label("a", 5, false)),
        arguments("text: |\n          \n    legs: 2", new Label("", 2, false)),
        text("text: 0o17", "0o17"),
        text("text: 1:30", "1:30"),
        text("text: 2001-12-14", "2001-12-14"),
        text("text: ~", null),
        text("text: !!str null", "null"),
        text("text: \"\\L\\P\\N\\_\\e\\ \"", "\u2028\u2029\u0085\u00A0\u001B "),
        text("text: \"a\u2028b\"", "a\u2028b"),
        text("text: |\n     a\n     b", "a\nb"),
        text("text: >+\n     a\n     b", "a b"),
        text("text: |\n     a\n", "a\n"),
        text("text: |\n     a\n     ", "a\n"),
        // Inside a value, the older spellings are only text.
        text("text: C:\\Levels\\\\Pits", "C:\\Levels\\\\Pits"),
        text("text: \"C:\\\\Levels\"", "C:\\Levels"),
        text("text: '*a: [-, -] {?b, ?} \"R&D\": \\L'", "*a: [-, -] {?b, ?} \"R&D\": \\L"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void theHabitsOfYaml11KeepTheirMeaning(String yaml, Label expected) {
    assertThat(label(Zoo.load("a.yaml", LABEL + yaml))).isEqualTo(expected);
    assertThat(label(Zoo.load("a.yaml", "%YAML 1.1\n---\n" + LABEL + yaml))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1_000", "0b11", "1:30"})
  void theOtherNumbersOfYaml11AreRefused(String number) {
    assertThat(
            assertThrows(
                ConfigException.class, () -> Zoo.load("a.yaml", LABEL + "legs: " + number)))
        .hasMessageThat()
        .contains("a.yaml:6: Label.legs is " + number + ". Give a number");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zoo", "zoo.txt", "zoo.json.bak", "zoo.yaml.orig"})
  void anUnknownEndingTakesEitherSyntaxInAnyEncoding(String name) throws IOException {
    String json = Zoo.resource("version1.json");
    for (String text :
        List.of(Zoo.resource("version1.yaml"), json, "\uFEFF\uFEFF// A zoo.\n" + json)) {
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
        assertThat(Zoo.load(name, text.getBytes(charset)).template("wolf").get(Label.class))
            .isEqualTo(new Label("Bär", 4, false));
      }
    }
  }
}
