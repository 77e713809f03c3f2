package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.ranges.Game.Bag;
import dev.phalanx.tests.ranges.Game.Calm;
import dev.phalanx.tests.ranges.Game.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What is particular to the overloads that take an array of entities. */
class ArraysTest {
  private final World world = Game.builder(false).build();
  private final long[] crowd = world.spawnMany(Template.builder().with(Place.class).build(), 5);

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void aDeadEntityIsNamedAndNothingChanges() {
    world.destroy(crowd[3]);
    long hash = world.hash();

    assertRefused(IllegalArgumentException.class, () -> world.add(crowd, Calm.class), "element 3");
    assertRefused(IllegalArgumentException.class, () -> world.remove(crowd, Place.class), "3v1");
    assertRefused(IllegalArgumentException.class, () -> world.destroy(crowd), "world.destroy");
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void badArgumentsAreRefusedEvenForNoEntity() {
    assertRefused(NullPointerException.class, () -> world.destroy(null), "array of entities");
    assertRefused(IllegalArgumentException.class, () -> world.add(new long[0], "text"), "String");
    assertRefused(
        IllegalArgumentException.class, () -> world.remove(new long[0], String.class), "String");
  }

  @Test
  void aCycleIsRefusedBeforeAnyLinkIsMade() {
    assertRefused(
        IllegalArgumentException.class, () -> world.add(crowd, ChildOf.parent(crowd[4])), "cycle");

    assertThat(world.children(crowd[4])).isEmpty();
  }

  @Test
  void eachEntityGetsItsOwnList() {
    world.add(crowd, new Bag(new ArrayList<>(List.of("rope"))));
    world.get(crowd[0], Bag.class).items().add("torch");

    assertThat(world.get(crowd[0], Bag.class).items()).containsExactly("rope", "torch");
    assertThat(world.get(crowd[1], Bag.class).items()).containsExactly("rope");
  }

  @Test
  void oneThatHasGoneWithAnEarlierOneIsSkipped() {
    world.setParent(crowd[1], crowd[0]);

    world.destroy(new long[] {crowd[0], crowd[1], crowd[2], crowd[2]});

    assertThat(Arrays.stream(crowd).filter(world::isAlive).toArray())
        .isEqualTo(new long[] {crowd[3], crowd[4]});
  }

  @Test
  void aLoopOverAQueryCannotCallThem() {
    assertRefused(
        IllegalStateException.class,
        () -> Game_PlacesQuery.of(world).forEach(row -> world.destroy(crowd)),
        "inside a query's loop");
  }
}
