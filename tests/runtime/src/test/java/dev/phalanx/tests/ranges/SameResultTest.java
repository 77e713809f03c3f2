package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.toBytes;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.ranges.Game.Calm;
import dev.phalanx.tests.ranges.Game.Crate;
import dev.phalanx.tests.ranges.Game.Fuel;
import dev.phalanx.tests.ranges.Game.Lit;
import dev.phalanx.tests.ranges.Game.Name;
import dev.phalanx.tests.ranges.Game.Place;
import dev.phalanx.tests.ranges.Game.Side;
import dev.phalanx.tests.ranges.Game.Span;
import dev.phalanx.tests.ranges.Game.Witness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Single calls, commands and arrays give the same handles, rows, values and change marks, whether
 * or not anything observes them.
 */
class SameResultTest {
  private static final int CHUNK = 4096;
  private static final List<Class<?>> TYPES =
      List.of(Name.class, Span.class, Fuel.class, Calm.class, Lit.class, Side.class, Crate.class);
  private static final List<Object> PARTS =
      List.of(
          new Name("all"),
          Name.class,
          new Span(new Place(1, 2)),
          Fuel.class,
          Calm.class,
          Lit.class,
          Crate.class,
          new Side(1),
          new Side(2),
          Template.builder().with(Calm.class).with(new Name("set")).with(Lit.class).build());

  private enum Path {
    CALLS,
    COMMANDS,
    ARRAY
  }

  private record Copy(World world, Path path, Witness witness) {}

  private final List<Copy> observed = copies(true);
  private final List<Copy> unobserved = copies(false);
  private final World first = unobserved.get(0).world();
  private Random random;

  @AfterEach
  void close() {
    onAll(World::close);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void anySequenceOfChanges(long seed) {
    random = new Random(seed);
    int scale = seed % 2 == 0 ? 3 * CHUNK : 30;
    for (int round = 0; round < (scale > CHUNK ? 25 : 200); round++) {
      if (first.count() < scale) {
        spawn(random.nextBoolean() ? scale : 1 + random.nextInt(scale));
      }
      change(choose(), seed > 4);
      assertAlike();
    }
  }

  @Test
  void theFirstEightOfTwenty() {
    spawn(20);
    long[] before = rows(first);
    add(Arrays.copyOf(before, 8), new Name("first"));
    assertAlike();

    assertThat(Arrays.stream(rows(first)).map(entity -> entity - before[0]).toArray())
        .isEqualTo(
            new long[] {19, 18, 17, 16, 15, 14, 13, 12, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7});
  }

  @Test
  void everyRangeOfASmallArchetype() {
    int size = 9;
    for (int from = 0; from < size; from++) {
      for (int to = from + 1; to <= size; to++) {
        onAll(world -> world.destroyAll(Game_PlacesQuery.of(world)));
        spawn(size);
        assertAlike();
        add(Arrays.copyOfRange(rows(first), from, to), Calm.class);
        assertAlike();
      }
    }
  }

  @Test
  void aQueryWideCallIntoAnArchetypeThatHasRows() {
    spawn(3 * CHUNK + 5);
    add(Arrays.copyOf(rows(first), 7), Calm.class);
    onAll(world -> world.addAll(Game_PlacesQuery.of(world), Calm.class));
    assertAlike();

    assertThat(first.count(Calm.class)).isEqualTo(3 * CHUNK + 5);
  }

  private void change(long[] chosen, boolean links) {
    Object part = pick(PARTS);
    Class<?> type = pick(TYPES);
    switch (random.nextInt(links ? 12 : 11)) {
      case 0, 1, 2 -> add(chosen, part);
      case 3 -> addEach(chosen, entity -> new Name("of " + entity));
      case 4, 5 ->
          onEach(
              chosen,
              world -> entity -> world.remove(entity, type),
              world -> entity -> world.commands().remove(entity, type),
              world -> world.remove(chosen, type));
      case 6, 7 ->
          onEach(
              chosen,
              world -> entity -> destroyIfAlive(world, entity),
              world -> world.commands()::destroy,
              world -> world.destroy(chosen));
      case 8 -> onAll(world -> world.addAll(Game_PlacesQuery.of(world), part));
      case 9 -> onAll(world -> world.removeAll(Game_PlacesQuery.of(world), type));
      case 10 -> onAll(world -> world.destroyAll(Game_CalmOnesQuery.of(world)));
      default -> {
        long[] children = Arrays.copyOf(chosen, Math.min(5, chosen.length));
        List<Long> parents = new ArrayList<>();
        onAll(world -> parents.add(world.spawn(new Place(0, 0))));
        add(children, ChildOf.parent(parents.get(0)));
      }
    }
  }

  private void add(long[] entities, Object part) {
    onEach(
        entities,
        world -> entity -> world.add(entity, part),
        world -> entity -> world.commands().add(entity, part),
        world -> world.add(entities, part));
  }

  private void addEach(long[] entities, LongFunction<Object> value) {
    onEach(
        entities,
        world -> entity -> world.add(entity, value.apply(entity)),
        world -> entity -> world.commands().add(entity, value.apply(entity)),
        world -> Arrays.stream(entities).forEach(e -> world.add(new long[] {e}, value.apply(e))));
  }

  private static void destroyIfAlive(World world, long entity) {
    if (world.isAlive(entity)) {
      world.destroy(entity);
    }
  }

  private interface PerEntity {
    LongConsumer in(World world);
  }

  private void onEach(long[] entities, PerEntity call, PerEntity command, Consumer<World> array) {
    for (List<Copy> copies : List.of(observed, unobserved)) {
      for (Copy copy : copies) {
        switch (copy.path()) {
          case CALLS -> Arrays.stream(entities).forEach(call.in(copy.world()));
          case COMMANDS -> Arrays.stream(entities).forEach(command.in(copy.world()));
          case ARRAY -> array.accept(copy.world());
        }
        copy.world().flush();
      }
    }
  }

  private void onAll(Consumer<World> action) {
    observed.forEach(copy -> action.accept(copy.world()));
    unobserved.forEach(copy -> action.accept(copy.world()));
  }

  private void spawn(int count) {
    Template placed = Template.builder().with(Place.class).build();
    onAll(world -> world.spawnMany(placed, count, (e, i) -> world.set(e, new Place(i, e))));
  }

  /** Returns neighbours by row: forwards, backwards, shuffled, with gaps or with repeats. */
  private long[] choose() {
    long[] rows = rows(first);
    int from = random.nextInt(rows.length);
    from = random.nextBoolean() ? from : from / CHUNK * CHUNK;
    int to = random.nextBoolean() ? rows.length : from + 1 + random.nextInt(rows.length - from);
    List<Long> chosen = new ArrayList<>(Arrays.stream(rows, from, to).boxed().toList());
    switch (random.nextInt(9)) {
      case 0 -> Collections.reverse(chosen);
      case 1 -> Collections.shuffle(chosen, random);
      case 2 -> chosen.removeIf(entity -> random.nextInt(40) == 0);
      case 3 -> chosen.addAll(List.copyOf(chosen));
      default -> {}
    }
    return chosen.stream().mapToLong(Long::longValue).toArray();
  }

  private void assertAlike() {
    for (List<Copy> copies : List.of(observed, unobserved)) {
      byte[] expected = toBytes(copies.get(0).world().snapshot());
      for (Copy copy : copies) {
        World world = copy.world();
        assertWhole(world);
        assertWithMessage("first row that differs by %s", copy.path())
            .that(Arrays.mismatch(rows(world), rows(first)))
            .isEqualTo(-1);
        assertWithMessage("snapshot by %s", copy.path())
            .that(Arrays.mismatch(toBytes(world.snapshot()), expected))
            .isEqualTo(-1);
        assertThat(world.hash()).isEqualTo(first.hash());
        assertThat(copy.witness().digest).isEqualTo(copies.get(0).witness().digest);
      }
    }
    Game_PlaceLookup places = Game_PlaceLookup.of(first);
    assertThat(Arrays.stream(rows(first)).filter(e -> places.y(e) != 0 && places.y(e) != e).count())
        .isEqualTo(0);
    // Clears the change marks.
    onAll(world -> world.tick(0));
  }

  private static long[] rows(World world) {
    return Game_PlacesQuery.of(world).entities();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Copy> copies(boolean isObserved) {
    List<Copy> copies = new ArrayList<>();
    for (Path path : Path.values()) {
      Witness witness = new Witness();
      World.Builder builder = Game.builder(isObserved);
      copies.add(
          new Copy((isObserved ? builder.processor(witness) : builder).build(), path, witness));
    }
    return copies;
  }
}
