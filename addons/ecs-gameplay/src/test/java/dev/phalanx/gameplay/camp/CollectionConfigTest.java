package dev.phalanx.gameplay.camp;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.camp.Camp.file;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.gameplay.camp.Camp.Bag;
import dev.phalanx.gameplay.camp.Camp.Body;
import dev.phalanx.gameplay.camp.Camp.Item;
import dev.phalanx.gameplay.camp.Camp.Slot;
import dev.phalanx.gameplay.camp.Camp.Store;
import dev.phalanx.gameplay.config.EntityConfigs;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectionConfigTest {
  private final Camp camp = new Camp();
  private final World world = camp.world;

  @AfterEach
  void close() {
    camp.close();
  }

  private static String scout(String fragments) {
    return file("scout: {fragments: {" + fragments + "}}");
  }

  @Test
  void collectionsAndVectorsAreReadAndFitTheSchema() throws IOException {
    String text =
        file(
            """
            scout:
              fragments:
                Body: {at: {x: 2.5}}
                Bag:
                  items: [{name: axe, count: 2, runes: [ice]}, null, {name: rope}]
                  dice: [1,2,3]
                  grid: [[0.5], []]
                  free: [hand, HEAD]
                  worn: {head: {name: cap}}
                  notes: {7: seven, "8": eight}
                  words: [b, a]
            """);
    long scout = world.spawn(camp.load(text).template("scout"));

    assertThat(world.get(scout, Body.class).at.x).isEqualTo(2.5f);
    assertThat(world.get(scout, Body.class).at.y).isEqualTo(1f);
    Bag bag = world.get(scout, Bag.class);
    assertThat(bag.items)
        .containsExactly(new Item("axe", 2, List.of("ice")), null, new Item("rope", 0, null))
        .inOrder();
    assertThat(bag.dice).isEqualTo(new int[] {1, 2, 3});
    assertThat(bag.grid).isEqualTo(new float[][] {{0.5f}, {}});
    assertThat(bag.free).containsExactly(Slot.HAND, Slot.HEAD).inOrder();
    assertThat(bag.worn).containsExactly(Slot.HEAD, new Item("cap", 0, null));
    assertThat(bag.notes).containsExactly(7, "seven", 8, "eight").inOrder();
    assertThat(bag.words).containsExactly("a", "b").inOrder();
    assertThat(camp.schemaFaults(text)).isEmpty();
  }

  @Test
  void jsonHasNoDecimalCommasInAListAndQuotesItsKeys() {
    String json =
        """
        {"version":1,"entities":{"a":{"fragments":{"Bag":{"dice":[1,2,3],"notes":{"4":"four"}}}}}}
        """;
    Bag bag = camp.loader.load("camp.json", Camp.stream(json)).template("a").get(Bag.class);
    assertThat(bag.dice).isEqualTo(new int[] {1, 2, 3});
    assertThat(bag.notes).containsExactly(4, "four");
  }

  @Test
  void eachEntityOwnsItsCollectionsAllTheWayDown() {
    Template scout =
        camp.load(scout("Bag: {items: [{runes: [ice]}], grid: [[1]]}, Route: {stops: [4]}"))
            .template("scout");
    long[] many = world.spawnMany(scout, 2);
    for (long entity : new long[] {world.spawn(scout), many[0], many[1], world.spawn(scout)}) {
      Camp_BagLookup bags = Camp_BagLookup.of(world);
      assertThat(bags.items(entity).remove(0).runes().remove(0)).isEqualTo("ice");
      assertThat(bags.grid(entity)[0][0]++).isEqualTo(1f);
      assertThat(bags.dice(entity)[0]++).isEqualTo(6);
      assertThat(Camp_RouteLookup.of(world).stops(entity).remove(0)).isEqualTo(4);
    }
  }

  @Test
  void anHeirReplacesAWholeCollectionButOneAxisOfAVector() {
    EntityConfigs configs =
        camp.load(
            file(
                """
                scout:
                  fragments: {Body: {at: {x: 2, y: 3}}, Bag: {dice: [1, 2], free: [head]}, Store: {goods: [tea]}}
                heir:
                  parent: scout
                  fragments: {Body: {at: {y: 4}}, Bag: {dice: [3]}}
                """));
    long heir = world.spawn(configs.template("heir"));
    assertThat(world.get(heir, Body.class).at.x).isEqualTo(2f);
    assertThat(world.get(heir, Body.class).at.y).isEqualTo(4f);
    assertThat(world.get(heir, Bag.class).dice).isEqualTo(new int[] {3});
    assertThat(world.get(heir, Bag.class).free).containsExactly(Slot.HEAD);
    assertThat(world.get(heir, Store.class))
        .isSameInstanceAs(world.get(world.spawn(configs.template("scout")), Store.class));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Bag: {dice: 3}                     | Bag.dice is 3. Give a list
      Bag: {dice: [1, two]}              | Bag.dice[1] is two. Give a
      Bag: {dice: [null]}                | Bag.dice[0] is null. Give a
      Bag: {items: [{cont: 1}]}          | The nearest is "count"
      Bag: {items: [{runes: [[a]]}]}     | Bag.items[0].runes[0] is a list
      Bag: {free: [HEAD, HEAD]}          | Bag.free[1] is HEAD, which repeats HEAD at camp.yaml:3. Keep one.
      Bag: {worn: {hed: {}}}             | The nearest is "HEAD"
      Bag: {worn: [head]}                | Bag.worn is a list. Give a map
      Bag: {friends: [1]}                | Bag.friends holds entities, which a file cannot give
      Body: {at: [1, 2]}                 | Body.at is a list. Give a map
      Body: {at: {z: 1}}                 | Unknown Body field "at.z"
      """)
  void theLoaderAndTheSchemaBothRefuse(String fragments, String words) throws IOException {
    camp.assertRefused(scout(fragments), 3, words);
    assertThat(camp.schemaFaults(scout(fragments))).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Bag: {free: [head, HEAD]}          | Bag.free[1] is HEAD, which repeats head
      Bag: {wanted: [{}, {count: 0}]}    | Bag.wanted[1] is a map, which repeats
      Bag: {notes: {1: a, 0x1: b}}       | Bag.notes key is 0x1, which repeats 1
      Bag: {notes: {1: a, 1: b}}         | The key "1" is given twice
      Bag: {items: [{count: -1}]}        | Bag.items[0] is refused: a count cannot be negative
      Bag: {words: [a, null]}            | Bag.words[1] is null. Give a value, since TreeSet cannot hold null
      Bag: {orders: [null]}              | ArrayDeque cannot hold null
      """)
  void theLoaderRefuses(String fragments, String words) {
    camp.assertRefused(scout(fragments), 3, words);
  }

  @Test
  void aRepeatIsReportedOnItsOwnLine() {
    camp.assertRefused(scout("Bag: {words: [\n a,\n b,\n a]}"), 6, "repeats a at camp.yaml:4");
  }

  @Test
  void theLongestCollectionLoadsAndOneMoreIsRefusedQuickly() {
    String longest = "1,".repeat(65_535) + "1";
    assertTimeout(
        Duration.ofSeconds(20),
        () -> {
          Template scout = camp.load(scout("Bag: {dice: [" + longest + "]}")).template("scout");
          assertThat(scout.get(Bag.class).dice).hasLength(65_536);
          camp.assertRefused(
              scout("Bag: {dice: [" + longest + ",1]}"),
              3,
              "Bag.dice has 65537 elements, and the limit is 65536");
        });
  }
}
