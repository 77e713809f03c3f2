package dev.phalanx.tests.owning;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Codec;
import dev.phalanx.Template;
import dev.phalanx.Trait;
import dev.phalanx.World;
import dev.phalanx.tests.owning.Camp.Bag;
import dev.phalanx.tests.owning.Camp.Coat;
import dev.phalanx.tests.owning.Camp.Cup;
import dev.phalanx.tests.owning.Camp.Dice;
import dev.phalanx.tests.owning.Camp.Health;
import dev.phalanx.tests.owning.Camp.Pocket;
import dev.phalanx.tests.owning.Camp.Skin;
import dev.phalanx.tests.owning.Camp.Tent;
import dev.phalanx.tests.owning.Camp.Texture;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OwnershipTest {
  private static final int COUNT = 12;

  /** The ways to give one value to many entities. */
  enum Path {
    SPAWN,
    SPAWN_MANY,
    ADD,
    OVERWRITE,
    ADD_ALL_VALUE,
    ADD_ALL_OVERWRITE,
    ADD_ALL_TEMPLATE,
    DEFERRED_SPAWN,
    DEFERRED_ADD,
    DEFERRED_ADD_ALL,
    TRAIT,
    PARENT
  }

  record Giving(Object part) implements Trait {
    @Override
    public void build(Parts parts) {
      parts.add(part);
    }
  }

  /** Copies every generator as one with the seed 7, as often as it is allowed to. */
  private static final class Sevens implements Codec<Random> {
    int copiesLeft = Integer.MAX_VALUE;

    @Override
    public void write(Random value, DataOutput out) throws IOException {
      if (copiesLeft-- <= 0) {
        throw new IOException("worn out");
      }
      out.writeLong(7);
    }

    @Override
    public Random read(DataInput in) throws IOException {
      return new Random(in.readLong());
    }
  }

  private World world = CampSchema.builder().build();

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @ParameterizedTest
  @EnumSource
  void eachEntityHasItsOwnList(Path path) {
    Bag bag = new Bag();
    bag.gold = 3;
    bag.items.add("rope");

    for (long entity : give(path, bag)) {
      assertThat(world.get(entity, Bag.class).gold).isEqualTo(3);
      assertThat(world.get(entity, Bag.class).items).containsExactly("rope");
      world.get(entity, Bag.class).items.add("sword");
    }
    assertThat(bag.items).containsExactly("rope");
  }

  @ParameterizedTest
  @EnumSource
  void eachEntityHasItsOwnCollectionsInRecords(Path path) {
    Coat coat = new Coat(4, new Pocket("left", new ArrayList<>()), new int[][] {{1, 2}});

    for (long entity : give(path, coat)) {
      Coat own = world.get(entity, Coat.class);
      assertThat(own.size()).isEqualTo(4);
      assertThat(own.pocket()).isEqualTo(new Pocket("left", List.of()));
      assertThat(own.patches()[0][1]++).isEqualTo(2);
      own.pocket().coins().add("penny");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aClassRunsItsInitialisersForEachEntity(Path path) {
    for (long entity : give(path, Dice.class)) {
      assertThat(world.get(entity, Dice.class).random.nextInt()).isEqualTo(new Random(1).nextInt());
    }
  }

  @ParameterizedTest
  @EnumSource
  void anObjectMadeForEachInstanceIsRefusedAtTheCall(Path path) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> give(path, new Dice())).getMessage();

    assertThat(message).contains("Dice.random");
    assertThat(message).contains("Give Dice.class");
    assertThat(message).contains("codec");
    world.flush();
  }

  @ParameterizedTest
  @EnumSource
  void aCodecCopiesIt(Path path) {
    use(new Sevens());

    for (long entity : give(path, new Dice())) {
      assertThat(world.get(entity, Dice.class).random.nextInt()).isEqualTo(new Random(7).nextInt());
    }
  }

  @Test
  void aCodecThatThrowsLeavesNoRowHalfMade() {
    Sevens codec = new Sevens();
    use(codec);
    living();
    codec.copiesLeft = 3;

    assertThrows(
        RuntimeException.class, () -> world.addAll(Camp_LivingQuery.of(world), new Dice()));
    assertThrows(RuntimeException.class, () -> world.spawnMany(of(new Dice()), 2));

    assertThat(world.count()).isEqualTo(COUNT);
    assertThat(world.count(Dice.class)).isEqualTo(0);
  }

  @Test
  void objectsMadeInsideAnArrayAreRefusedToo() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> world.spawn(of(new Cup()))))
        .hasMessageThat()
        .contains("Cup.dice");
  }

  @Test
  void otherReferencesAndSharedFragmentsAreShared() {
    Skin skin = new Skin();
    skin.texture = new Texture();
    skin.decals.add(new Texture());
    Tent tent = new Tent();

    long entity = world.spawn(Template.builder().with(skin).with(tent).build());

    assertThat(world.get(entity, Skin.class).texture).isSameInstanceAs(skin.texture);
    assertThat(world.get(entity, Skin.class).decals).containsExactly(skin.decals.get(0));
    assertThat(world.get(entity, Tent.class)).isSameInstanceAs(tent);
  }

  @Test
  void aValueForOneEntityIsHandedOver() {
    Bag bag = new Bag();

    assertThat(world.get(world.spawn(bag), Bag.class).items).isSameInstanceAs(bag.items);
  }

  @Test
  void nothingReachesATemplateOnceItIsBuilt() {
    Health health = new Health();
    health.points = 10;
    Bag bag = new Bag();
    Template rat = Template.builder().with(health).with(bag).build();

    health.points = 900;
    bag.items.add("from the instance");
    rat.get(Health.class).points = 901;
    rat.get(Bag.class).items.add("from get");
    ((Health) rat.parts().get(0)).points = 902;
    ((Bag) rat.parts().get(1)).items.add("from parts");

    for (Template template : List.of(rat, Template.builder().parent(rat).build())) {
      long entity = world.spawn(template);
      assertThat(world.get(entity, Health.class).points).isEqualTo(10);
      assertThat(world.get(entity, Bag.class).items).isEmpty();
    }
  }

  @Test
  void aDeferredAddAllCopiesAtTheCall() {
    long entity = living()[0];
    Bag bag = new Bag();
    world.commands().addAll(Camp_LivingQuery.of(world), bag);
    bag.items.add("too late");
    world.flush();

    assertThat(world.get(entity, Bag.class).items).isEmpty();
  }

  private void use(Codec<Random> codec) {
    world.close();
    world = CampSchema.builder().codec(Random.class, codec).build();
  }

  private long[] give(Path path, Object part) {
    Template template = Template.builder().with(Health.class).with(part).build();
    Camp_LivingQuery all = Camp_LivingQuery.of(world);
    Class<?> type = part instanceof Class<?> named ? named : part.getClass();
    switch (path) {
      case SPAWN -> repeat(() -> world.spawn(template));
      case SPAWN_MANY -> world.spawnMany(template, COUNT);
      case ADD -> repeat(() -> world.add(world.spawn(Health.class), template));
      case OVERWRITE -> repeat(() -> world.add(world.spawn(type), template));
      case ADD_ALL_VALUE, ADD_ALL_TEMPLATE -> {
        living();
        world.addAll(all, path == Path.ADD_ALL_VALUE ? part : template);
      }
      case ADD_ALL_OVERWRITE -> {
        repeat(() -> world.spawn(Health.class, type));
        world.addAll(all, part);
      }
      case DEFERRED_SPAWN -> repeat(() -> world.commands().spawn(template));
      case DEFERRED_ADD -> repeat(() -> world.commands().add(world.spawn(Health.class), template));
      case DEFERRED_ADD_ALL -> {
        living();
        world.commands().addAll(all, part);
      }
      case TRAIT ->
          world.spawnMany(
              Template.builder().with(Health.class).trait(new Giving(part)).build(), COUNT);
      case PARENT -> world.spawnMany(Template.builder().parent(template).build(), COUNT);
    }
    if (path.name().startsWith("DEFERRED")) {
      // A refusal belongs at the call, so it must not pass for one here.
      assertDoesNotThrow(world::flush);
    }
    assertThat(all.entities()).hasLength(COUNT);
    return all.entities();
  }

  private long[] living() {
    return world.spawnMany(of(Health.class), COUNT);
  }

  private static Template of(Object part) {
    return Template.builder().with(part).build();
  }

  private static void repeat(Runnable action) {
    for (int i = 0; i < COUNT; i++) {
      action.run();
    }
  }
}
