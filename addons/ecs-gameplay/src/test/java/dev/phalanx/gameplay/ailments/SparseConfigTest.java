package dev.phalanx.gameplay.ailments;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.Trait;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Schema;
import dev.phalanx.gameplay.config.ConfigException;
import dev.phalanx.gameplay.config.ConfigLoader;
import dev.phalanx.gameplay.config.EntityConfigs;
import dev.phalanx.gameplay.config.Form;
import dev.phalanx.gameplay.config.Setting;
import dev.phalanx.gameplay.spawn.Spawner;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SparseConfigTest {
  private static final String YAML =
      """
      version: 1
      entities:
        rat:
          traits:
            burning: {heat: 2}
          fragments:
            Plague: {strain: black}
        pup:
          parent: rat
          fragments:
            Burn: {turns: 9}
            Plague: {days: 1}
        cured:
          parent: rat
          remove: [Plague]
      """;

  @Fragment(sparse = true)
  record Burn(@Indexed int heat, int turns, @EntityId(onGone = OnGone.REMOVE) long source) {}

  @Fragment(sparse = true)
  static class Plague {
    @Indexed String strain = "common";
    int days = 7;
    List<String> symptoms = new ArrayList<>();
  }

  record Burning(int heat) implements Trait {
    @Override
    public void build(Parts parts) {
      parts.add(new Burn(heat, 3, Entities.NONE));
    }
  }

  @Schema
  interface Ailments {}

  private final World world = SparseConfigTest_AilmentsSchema.builder().threads(1).build();
  private final Setting<Integer> heat = Setting.ofInt("heat", 1, 9);
  private final ConfigLoader loader =
      ConfigLoader.builder()
          .types(world.inspect())
          .trait(Form.of("burning", settings -> new Burning(settings.get(heat)), heat))
          .build();

  @AfterEach
  void close() {
    world.close();
  }

  private EntityConfigs load(String yaml) {
    return loader.load("rats.yaml", new ByteArrayInputStream(yaml.getBytes(UTF_8)));
  }

  @Test
  void aChildOverridesSingleFieldsOrRemovesTheFragment() {
    EntityConfigs configs = load(YAML);
    long pup = world.spawn(configs.template("pup"));
    long cured = world.spawn(configs.template("cured"));

    assertThat(world.get(pup, Burn.class)).isEqualTo(new Burn(2, 9, Entities.NONE));
    assertThat(world.get(pup, Plague.class).strain).isEqualTo("black");
    assertThat(world.get(pup, Plague.class).days).isEqualTo(1);
    assertThat(world.get(cured, Burn.class)).isEqualTo(new Burn(2, 3, Entities.NONE));
    assertThat(world.has(cured, Plague.class)).isFalse();
  }

  @Test
  void aWaveIsInTheIndexesUntilItIsDespawnedAndEachEntityOwnsItsValue() {
    SparseConfigTest_PlagueIndex plagues = SparseConfigTest_PlagueIndex.of(world);
    assertThat(plagues.withStrain("black")).isEmpty();
    Spawner spawner = Spawner.builder(world).add(load(YAML).template("rat"), 1).build();

    long[] rats = spawner.spawn(100);
    world.get(rats[0], Plague.class).symptoms.add("cough");

    assertThat(plagues.withStrain("black")).isEqualTo(rats);
    assertThat(SparseConfigTest_BurnIndex.of(world).withHeat(2)).isEqualTo(rats);
    assertThat(world.get(rats[1], Plague.class).symptoms).isEmpty();
    assertThat(world.get(rats[1], Plague.class).days).isEqualTo(7);
    spawner.despawnAll();
    assertThat(plagues.withStrain("black")).isEmpty();
  }

  @Test
  void aSparseFragmentIsNoTagToTheLoaderOrToEditors() {
    assertThat(
            assertThrows(
                ConfigException.class, () -> load("version: 1\nentities: {rat: {tags: [Burn]}}")))
        .hasMessageThat()
        .containsMatch("rats.yaml:2: .*Burn.*fragments");
    assertThat(loader.jsonSchema()).contains("\"strain\"");
  }
}
