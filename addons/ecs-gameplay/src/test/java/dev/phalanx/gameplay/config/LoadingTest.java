package dev.phalanx.gameplay.config;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.gameplay.config.Zoo.Body;
import dev.phalanx.gameplay.config.Zoo.Gait;
import dev.phalanx.gameplay.config.Zoo.Label;
import dev.phalanx.gameplay.config.Zoo.Motion;
import dev.phalanx.gameplay.config.Zoo.Point;
import dev.phalanx.gameplay.spawn.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoadingTest {
  private static EntityConfigs load(String configs) {
    return Zoo.load("zoo.yaml", Zoo.file(configs));
  }

  private static Template fragments(String map) {
    return load("a: {fragments: " + map + "}").template("a");
  }

  private static void assertIsVersion1(EntityConfigs configs) {
    assertThat(configs.names()).containsExactly("wolf", "dog").inOrder();
    assertThat(configs.template("wolf").parts())
        .containsExactly(
            new Motion(1.5f, 0.5f),
            new Body(new Point(0.25f, 8), Gait.RUN),
            new Label("Bär", 4, false),
            new Zoo.Herd(12),
            Zoo.Wild.class);
    assertThat(configs.template("dog").parts())
        .containsExactly(
            new Motion(1.5f, 0.5f),
            new Body(new Point(0.25f, -2), Gait.RUN),
            new Label("Rex", 4, true),
            new Zoo.Herd(12));
    assertThat(configs.list(Zoo.WAVES))
        .containsExactly(new Zoo.Wave("wolf", 30), new Zoo.Wave("dog", 1))
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"version1.yaml", "version1.json"})
  void version1OpensHoweverItWasSaved(String name) throws IOException {
    String clean = Zoo.resource(name);
    String comment = name.endsWith("json") ? " /* a */ // b\n" : " # a 🐺\n";
    for (String text :
        List.of(
            clean,
            "\uFEFF" + clean,
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            clean.replace("\n", comment),
            clean.replace("RUN", "rUn"))) {
      for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
        assertIsVersion1(Zoo.load(name, text.getBytes(charset)));
      }
      assertIsVersion1(Zoo.load("no-ending", text));
    }
  }

  @Test
  void scalarsAreReadAsTheirFieldsType() {
    assertThat(
            fragments(
                    "{Label: {text: no, legs: 010, tame: no}, Body: {gait: no, at: {x: 1e3, y: 010}}}")
                .parts())
        .containsExactly(new Label("no", 10, false), new Body(new Point(1000, 10), Gait.NO));
    assertThat(fragments("{Label: {text: 010, legs: 1e3, tame: Yes}}").parts())
        .containsExactly(new Label("010", 1000, true));
    assertThat(fragments("{Label: {text: null, legs: 0xFF}}").parts())
        .containsExactly(new Label(null, 255, false));
    assertThat(
            fragments("{Odds: {small: -128, big: 9007199254740993, fine: .1, letter: 7}}").parts())
        .containsExactly(new Zoo.Odds((byte) -128, 9007199254740993L, 0.1, '7', 0, null));
  }

  @Test
  void theSpellingsOfYaml12AreRead() {
    assertThat(fragments("{Label: {text: \"a\\/b\", legs: 0o17}}").parts())
        .containsExactly(new Label("a/b", 15, false));
    assertThat(fragments("{Label: {text: who?,\tlegs: 2}}").parts())
        .containsExactly(new Label("who?", 2, false));
  }

  @Test
  void formerNamesStillWork() {
    assertThat(
            fragments("{Pace: {speed: 2}, Body: {place: {x: 1, up: 3}, gait: ' sprint '}}").parts())
        .containsExactly(new Motion(2, 0), new Body(new Point(1, 3), Gait.RUN));
  }

  @Test
  void mergeKeysGiveWayToOwnKeys() {
    assertThat(
            load("a: {fragments: {Motion: &m {speed: 1, drag: 2}}}\nb: {fragments: {Motion: {drag: 3, <<: *m}}}")
                .template("b")
                .parts())
        .containsExactly(new Motion(1, 3));
  }

  @Test
  void theNearerConfigWinsFieldByField() {
    EntityConfigs configs =
        load(
            """
        base: {abstract: true, traits: {mobile: }, fragments: {Motion: {drag: 0.25}}}
        a: {parent: base, traits: {mobile: {speed: 1}}}
        b: {parent: a, traits: {mobile: {drag: 1}}}
        c: {traits: {mobile: {speed: 1}}, fragments: {Motion: {speed: 2, drag: 0.25}}}
        d: {parent: c, traits: {mobile: {speed: 9}, hunter: }}
        e: {parent: c, traits: {hunter: }, fragments: {Motion: {speed: 6}}}
        f: {parent: c, remove: [mobile]}
        """);

    assertThat(configs.names().stream().map(name -> configs.template(name).get(Motion.class)))
        .containsExactly(
            new Motion(1, 0.25f),
            new Motion(1, 1),
            new Motion(2, 0.25f),
            new Motion(9, 0.25f),
            new Motion(6, 0.25f),
            new Motion(2, 0.25f))
        .inOrder();
    assertThat(configs.template("f").has(Body.class)).isFalse();
  }

  @Test
  void everyKindOfTypeSpawns() {
    EntityConfigs configs =
        load(
            """
        a: {fragments: {Stomach: {food: 3}, Trough: , Pen: , Herd: , Body: }, tags: [North.Side]}
        b: {parent: a}
        c: {parent: a, fragments: {Trough: {water: 9}}}
        """);
    try (World world = Zoo.world()) {
      Spawner.Builder spawner = Spawner.builder(world);
      configs.names().forEach(name -> spawner.add(configs.template(name), 1));
      long[] animals = spawner.build().spawn(3);

      assertThat(world.count(Zoo.Pen.class, Zoo.Herd.class, Body.class, Zoo.North.Side.class))
          .isEqualTo(3);
      Zoo.Stomach stomach = world.get(animals[2], Zoo.Stomach.class);
      assertThat(List.of(stomach.room, stomach.food)).containsExactly(7, 3).inOrder();
      assertThat(world.get(animals[1], Zoo.Trough.class))
          .isSameInstanceAs(world.get(animals[0], Zoo.Trough.class));
      assertThat(world.get(animals[2], Zoo.Trough.class).water).isEqualTo(9);
    }
  }

  @Test
  void filesShareOneSetOfNames(@TempDir Path folder) throws IOException {
    Path child = Files.writeString(folder.resolve("child.yml"), Zoo.file("cub: {parent: wolf}"));
    Path base = Files.writeString(folder.resolve("base.json"), Zoo.resource("version1.json"));

    assertThat(Zoo.LOADER.load(child, base).template("cub").has(Zoo.Wild.class)).isTrue();
    assertThat(assertThrows(ConfigException.class, () -> Zoo.LOADER.load(base, base)))
        .hasMessageThat()
        .contains("given twice");
    assertThat(assertThrows(ConfigException.class, () -> Zoo.LOADER.load(folder.resolve("x"))))
        .hasMessageThat()
        .contains("no such file");
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> Zoo.LOADER.load(base).template("wulf")))
        .hasMessageThat()
        .contains("\"wolf\"");
  }
}
