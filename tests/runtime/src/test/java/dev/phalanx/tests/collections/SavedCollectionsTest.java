package dev.phalanx.tests.collections;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.ChildOf;
import dev.phalanx.Codec;
import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SavedCollectionsTest {
  private final World world = GameSchema.builder().build();
  private final World other = GameSchema.builder().build();

  @AfterEach
  void close() {
    world.close();
    other.close();
  }

  @Test
  void everySortComesBackEqualWithNoCodec() {
    Bag bag = new Bag();
    bag.items.addAll(
        Arrays.asList(
            new Item(Sort.KEY, 2, "\ud800", List.of(1.5f), "icon"),
            null,
            new Item(null, 0, null, null, null)));
    bag.belt[1] = 7;
    bag.chests.put("z", Set.of(Sort.KEY));
    bag.chests.put("a", null);
    Grid grid =
        new Grid(
            new boolean[] {true},
            new byte[] {-1, 2},
            new short[] {-3},
            new char[] {'x'},
            new long[] {Long.MIN_VALUE},
            new float[][] {{1, Float.NaN}, null, {}},
            null,
            new Sort[] {null, Sort.POTION});
    Kinds kinds =
        new Kinds(
            new ArrayDeque<>(List.of(3, 1)),
            EnumSet.of(Sort.SWORD),
            new EnumMap<>(Map.of(Sort.KEY, 4L)),
            new TreeMap<>(Map.of("b", true)),
            null);
    long entity = world.spawn(bag, grid, kinds, new Route(List.of(1, 2)));
    world.signals(Trade.class).broadcast(new Trade(List.of("salt")));
    world.subsystem(Scores.class).byName.put("ada", 3);

    other.restore(throughBytes(world.snapshot()));

    assertThat(other.hash()).isEqualTo(world.hash());
    Bag loaded = other.get(entity, Bag.class);
    assertThat(loaded.items)
        .containsExactly(
            new Item(Sort.KEY, 2, "\ud800", List.of(1.5f), null), null, bag.items.get(2))
        .inOrder();
    assertThat(loaded.belt).asList().containsExactly(0, 7, 0).inOrder();
    assertThat(loaded.chests).containsExactlyEntriesIn(bag.chests).inOrder();
    assertThat(
            Arrays.deepEquals(
                other.inspect().valuesOf(entity, Grid.class).values().toArray(),
                world.inspect().valuesOf(entity, Grid.class).values().toArray()))
        .isTrue();
    assertThat(other.get(entity, Kinds.class).toString()).isEqualTo(kinds.toString());
    assertThat(other.get(entity, Route.class)).isEqualTo(new Route(List.of(1, 2)));
    assertThat(other.subsystem(Scores.class).byName).containsExactly("ada", 3);
    other.tick(0);
    assertThat(other.subsystem(Seen.class).things).containsExactly(new Trade(List.of("salt")));
  }

  @Test
  void aSnapshotSharesNothingWithTheWorldAndTheHashSeesInside() {
    long entity = world.spawn(Bag.class);
    Snapshot empty = world.snapshot();
    for (int round = 0; round < 2; round++) {
      BagLookup.of(world).items(entity).add(new Item(Sort.SWORD, 1, "", List.of(), ""));
      BagLookup.of(world).belt(entity)[0] = 1;
      assertThat(world.hash()).isNotEqualTo(empty.hash());
      assertThat(world.snapshot().firstDifference(empty).orElseThrow().toString())
          .contains("Bag.items of entity 0v1: [{sort=SWORD, count=1");

      world.restore(empty);

      assertThat(world.hash()).isEqualTo(empty.hash());
    }
  }

  @Test
  void anOrderCountsAndComesBackOnlyWhereTheSetHasOne() {
    assertThat(hashOf(new HashSet<>(List.of("Aa", "BB", "c"))))
        .isEqualTo(hashOf(new HashSet<>(List.of("c", "BB", "Aa"))));
    assertThat(hashOf(Set.of("Aa", "BB", "c")))
        .isEqualTo(hashOf(new HashSet<>(List.of("c", "BB", "Aa"))));
    assertThat(hashOf(new LinkedHashSet<>(List.of("a", "b"))))
        .isNotEqualTo(hashOf(new LinkedHashSet<>(List.of("b", "a"))));

    long linked = world.spawn(new Words(new LinkedHashSet<>(List.of("z", "m"))));
    long sorted = world.spawn(new Words(new TreeSet<>(List.of("z", "m"))));
    world.restore(throughBytes(world.snapshot()));
    Stream.of(linked, sorted).forEach(entity -> world.get(entity, Words.class).set().add("a"));

    assertThat(world.get(linked, Words.class).set()).containsExactly("z", "m", "a").inOrder();
    assertThat(world.get(sorted, Words.class).set()).containsExactly("a", "m", "z").inOrder();
  }

  @Test
  void whatCannotComeBackIsRefusedByName() {
    long entity = world.spawn(new Words(new TreeSet<>(Comparator.reverseOrder())));
    assertRefused(
        IllegalStateException.class, world::snapshot, "Words.set cannot be saved", "codec");
    world.destroy(entity);

    world.spawn(new Grid(null, new byte[(1 << 24) + 1], null, null, null, null, null, null));
    assertRefused(
        IllegalStateException.class,
        world::hash,
        "Grid.bytes cannot be saved",
        "limit of 16777216");
  }

  @Test
  void aCodecWinsAndCanBeAddedToAGameThatHasSaves() {
    Codec<Set<String>> sizeOnly =
        new Codec<>() {
          @Override
          public void write(Set<String> words, DataOutput out) throws IOException {
            out.writeInt(words.size());
          }

          @Override
          public Set<String> read(DataInput in) throws IOException {
            return Set.of("count " + in.readInt());
          }
        };
    long entity = world.spawn(new Words(Set.of("a", "b")));
    try (World coded = GameSchema.builder().codec(Words.class, "set", sizeOnly).build()) {
      coded.restore(throughBytes(world.snapshot()));
      assertThat(coded.get(entity, Words.class).set()).containsExactly("a", "b");
      coded.restore(throughBytes(coded.snapshot()));
      assertThat(coded.get(entity, Words.class).set()).containsExactly("count 2");
    }
  }

  @Test
  void aChangeToACopysFinalCollectionsTakesEffectWhenItIsSet() {
    long entity = world.spawn(Bag.class);
    Bag bag = world.get(entity, Bag.class);
    bag.items.add(null);
    bag.belt[1] = 4;
    world.set(entity, bag);
    Bag again = world.get(entity, Bag.class);
    again.belt[1]++;
    world.commands().set(entity, again);
    world.flush();

    assertThat(BagLookup.of(world).items(entity)).hasSize(1);
    assertThat(BagLookup.of(world).belt(entity)).isEqualTo(new int[] {0, 5, 0});
  }

  @Test
  void eachEntityOwnsItsFinalCollections() {
    Bag bag = new Bag();
    bag.belt[2] = 5;
    long[] two = world.spawnMany(Template.builder().with(bag).build(), 2);
    BagLookup bags = BagLookup.of(world);
    bags.belt(two[0])[2]++;
    long copy = world.copy(two[0]);
    bags.items(copy).add(null);
    bags.belt(copy)[2]++;

    assertThat(
            LongStream.of(two[0], two[1], copy)
                .mapToObj(one -> bags.belt(one)[2] + " " + bags.items(one).size())
                .toList())
        .containsExactly("6 0", "5 0", "7 1")
        .inOrder();
    BagLookup.Writable.of(world).setBelt(copy, new int[4]);
    assertRefused(
        IllegalArgumentException.class,
        () -> world.get(copy, Bag.class),
        "Bag.belt is a final array of 3");
  }

  @Test
  void entitiesInsideCollectionsFollowACopyAndABundle() {
    long outsider = world.spawn();
    long hero = world.spawn();
    long sword = world.spawn(ChildOf.parent(hero));
    world.add(hero, new Hotbar(List.of(new Slot(sword, 1), new Slot(outsider, 2))));
    world.add(hero, new Squad(new long[] {hero, outsider}, null));

    long copy = world.copy(hero);
    long moved = other.spawnAll(world.export(copy))[0];

    assertThat(world.get(copy, Hotbar.class).slots())
        .containsExactly(new Slot(world.children(copy)[0], 1), new Slot(outsider, 2));
    assertThat(world.get(hero, Squad.class).members()).isEqualTo(new long[] {hero, outsider});
    assertThat(world.get(copy, Squad.class).members()).isEqualTo(new long[] {copy, outsider});
    assertThat(other.get(moved, Hotbar.class).slots())
        .containsExactly(new Slot(other.children(moved)[0], 1), new Slot(Entities.NONE, 2));
    assertThat(other.get(moved, Squad.class).members())
        .isEqualTo(new long[] {moved, Entities.NONE});
  }

  private static long hashOf(Set<String> words) {
    try (World fresh = GameSchema.builder().build()) {
      fresh.spawn(new Words(words));
      return fresh.hash();
    }
  }
}
