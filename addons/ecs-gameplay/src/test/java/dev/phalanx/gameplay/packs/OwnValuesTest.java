package dev.phalanx.gameplay.packs;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Schema;
import dev.phalanx.gameplay.config.ConfigLoader;
import dev.phalanx.gameplay.config.Form;
import dev.phalanx.gameplay.spawn.Spawner;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Entities of one config share nothing that the file did not ask for. */
class OwnValuesTest {
  private static final String YAML =
      """
      version: 1
      entities:
        wolf:
          fragments:
            Mind: {wits: 3}
        cub:
          parent: wolf
          traits:
            fed: {}
          fragments:
            Bag: {gold: 2}
      """;

  @Fragment
  static class Mind {
    static int made;

    int wits;
    int serial = ++made;
    Random random = new Random(1);
    List<String> memories = new ArrayList<>();
  }

  @Fragment
  static class Bag {
    int gold;
    List<String> items = new ArrayList<>();
  }

  record Fed() implements Trait {
    @Override
    public void build(Parts parts) {
      Bag bag = new Bag();
      bag.items.add("bone");
      parts.add(bag);
    }
  }

  @Schema
  interface Pack {}

  private final World world = OwnValuesTest_PackSchema.builder().build();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void initialisersOfUnsetFieldsRunForEachEntity() throws IOException {
    Template wolf = load("wolf");
    long reused = world.spawn(Mind.class);
    world.get(reused, Mind.class).memories.add("a past life");
    world.add(reused, wolf);
    long[] many = world.spawnMany(Template.builder().parent(wolf).build(), 2);
    long[] wolves = {reused, world.spawn(wolf), world.spawn(wolf), many[0], many[1]};

    for (long entity : wolves) {
      Mind mind = world.get(entity, Mind.class);
      assertThat(mind.wits).isEqualTo(3);
      assertThat(mind.random.nextInt()).isEqualTo(new Random(1).nextInt());
      assertThat(mind.memories).isEmpty();
      mind.memories.add("the moon");
    }
    assertThat(Arrays.stream(wolves).mapToObj(e -> world.get(e, Mind.class).serial).toList())
        .containsNoDuplicates();
    assertThat(wolf.get(Mind.class).wits).isEqualTo(3);
  }

  @Test
  void aWaveCopiesWhatATraitGave() throws IOException {
    long[] cubs = Spawner.builder(world).add(load("cub"), 1).build().spawn(3);

    assertThat(cubs).hasLength(3);
    for (long cub : cubs) {
      Bag bag = world.get(cub, Bag.class);
      assertThat(bag.gold).isEqualTo(2);
      assertThat(bag.items).containsExactly("bone");
      bag.items.clear();
    }
  }

  private Template load(String name) throws IOException {
    return ConfigLoader.builder()
        .types(world.inspect())
        .trait(Form.of("fed", settings -> new Fed()))
        .build()
        .load("pack.yaml", new ByteArrayInputStream(YAML.getBytes(UTF_8)))
        .template(name);
  }
}
