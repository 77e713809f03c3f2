package dev.phalanx.gameplay.camp;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.camp.Camp.file;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.gameplay.camp.Camp.Age;
import dev.phalanx.gameplay.camp.Camp.Rain;
import dev.phalanx.gameplay.camp.Camp.Soak;
import dev.phalanx.gameplay.camp.Camp.Weather;
import dev.phalanx.gameplay.config.ConfigException;
import dev.phalanx.gameplay.config.ConfigLoader;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwitchConfigTest {
  private final Camp camp = new Camp();
  private final World world = camp.world;

  @AfterEach
  void close() {
    camp.close();
  }

  @Test
  void aLoadSwitchesWhatItNamesAndLeavesTheRest() {
    long entity = world.spawn(Age.class, Soak.class);
    camp.load("version: 1\nprocessors: {Weather: off}");
    world.tick(1);
    assertThat(world.get(entity, Age.class).ticks()).isEqualTo(1);
    assertThat(world.get(entity, Soak.class).drops()).isEqualTo(0);

    camp.load("version: 1\nprocessors: {Camp.Ageing: false}");
    assertThat(world.isEnabled(Weather.class)).isFalse();
    camp.load("version: 1\nprocessors: {Weather: on}");
    world.tick(1);
    assertThat(world.get(entity, Age.class).ticks()).isEqualTo(1);
    assertThat(world.get(entity, Soak.class).drops()).isEqualTo(1);
  }

  @Test
  void aLoadThatFailsSwitchesNothing() {
    camp.assertRefused(file("a: {parent: b}") + "processors: {Rain: off}", 3, "Unknown parent");
    assertThat(world.isEnabled(Rain.class)).isTrue();
  }

  @Test
  void aLoaderThatCannotSwitchSaysSo() {
    ConfigLoader plain = ConfigLoader.builder().types(world.inspect()).build();
    assertThat(
            assertThrows(
                ConfigException.class,
                () -> plain.load("a.yaml", Camp.stream("version: 1\nprocessors: {Rain: off}"))))
        .hasMessageThat()
        .containsMatch("^a.yaml:2: .*call processors");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {Rian: off}                | Unknown processor or group "Rian". The nearest is "Rain"
      {Rain: never}              | Rain is never. Give true or false
      {Rain: off, Camp.Rain: on} | "Camp.Rain" is given twice
      [Rain]                     | processors is a list. Give a map
      """)
  void aBadSwitchIsRefused(String section, String words) {
    camp.assertRefused("version: 1\nprocessors: " + section, 2, words);
  }

  @Test
  void theSchemaKnowsTheNamesAndTheWords() throws IOException {
    // Quoted, to reach the validator as it does from an editor that reads YAML 1.2.
    assertThat(camp.schemaFaults("version: 1\nprocessors: {Rain: 'off', Weather: true}")).isEmpty();
    assertThat(camp.schemaFaults("version: 1\nprocessors: {Rian: false}")).isNotEmpty();
    assertThat(camp.schemaFaults("version: 1\nprocessors: {Rain: never}")).isNotEmpty();
  }
}
