package dev.phalanx.tests.repeats;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.repeats.Game.Calm;
import dev.phalanx.tests.repeats.Game.Fuel;
import dev.phalanx.tests.repeats.Game.Lit;
import dev.phalanx.tests.repeats.Game.Name;
import dev.phalanx.tests.repeats.Game.Noticed;
import dev.phalanx.tests.repeats.Game.Place;
import dev.phalanx.tests.repeats.Game.Span;
import dev.phalanx.tests.repeats.Game.Witness;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Loops of direct calls leave a world exactly as single calls do. The twin never takes a short way:
 * it reads before each call, and spawns from templates.
 */
class OneByOneTest {
  private static final List<Class<?>> TYPES =
      List.of(Name.class, Span.class, Fuel.class, Calm.class, Lit.class, Noticed.class);
  private static final List<IntFunction<Object>> PARTS =
      List.of(
          i -> new Name("n" + i),
          i -> Name.class,
          i -> new Span(new Place(i, -i)),
          OneByOneTest::fuel,
          i -> Fuel.class,
          i -> Calm.class,
          i -> new Calm(),
          i -> Lit.class,
          i -> Noticed.class);

  private final Witness ourWitness = new Witness();
  private final Witness twinWitness = new Witness();
  private final List<Long> living = new ArrayList<>();
  private Random random;
  private World world;
  private World twin;

  @ParameterizedTest
  @CsvSource({"1, true", "2, true", "3, true", "4, false", "5, false", "6, false"})
  void snapshotsAndObserversAreTheSame(long seed, boolean isWatched) throws IOException {
    random = new Random(seed);
    try (World ours = Game.builder(isWatched).processor(ourWitness).build();
        World other = Game.builder(isWatched).processor(twinWitness).build()) {
      world = ours;
      twin = other;
      spawn(10_000, List.of());
      for (int round = 0; round < 40; round++) {
        for (int loops = 1 + random.nextInt(3); loops > 0; loops--) {
          loopOfCalls();
        }
        assertThat(Arrays.mismatch(saved(world), saved(twin))).isEqualTo(-1);
        assertWhole(world);
        // Clears the change marks.
        world.tick(0);
        twin.tick(0);
      }
      assertThat(ourWitness.log).isEqualTo(twinWitness.log);
    }
  }

  private void loopOfCalls() {
    IntFunction<Object> part = pick(PARTS);
    Class<?> type = pick(TYPES);
    int count = 1 + random.nextInt(random.nextBoolean() ? 40 : 3000);
    List<Long> chosen = choose(count);
    switch (random.nextInt(4)) {
      case 0 -> spawn(count, List.of(part));
      case 1 -> {
        for (int i = 0; i < 2 * chosen.size(); i += random.nextInt(20) == 0 ? 1 : 2) {
          // Now and then an entity comes twice.
          Object value = part.apply(i);
          world.add(chosen.get(i / 2), value);
          afterARead().add(chosen.get(i / 2), value);
        }
      }
      case 2 -> {
        for (long entity : chosen) {
          world.remove(entity, type);
          afterARead().remove(entity, type);
        }
      }
      default -> {
        for (long entity : chosen) {
          world.destroy(entity);
          afterARead().destroy(entity);
        }
        living.removeAll(new HashSet<>(chosen));
      }
    }
  }

  private void spawn(int count, List<IntFunction<Object>> extras) {
    for (int i = 0; i < count; i++) {
      List<Object> parts = new ArrayList<>(List.of(new Place(i, living.size())));
      for (IntFunction<Object> extra : extras) {
        parts.add(0, extra.apply(i));
      }
      Template.Builder template = Template.builder();
      parts.forEach(template::with);
      long entity = world.spawn(parts.toArray());
      assertThat(twin.spawn(template.build())).isEqualTo(entity);
      living.add(entity);
    }
  }

  /** Returns neighbours by age or by row: forwards, backwards, shuffled or with a few gaps. */
  private List<Long> choose(int most) {
    List<Long> all =
        random.nextBoolean()
            ? living
            : Arrays.stream(Game_PlacesQuery.of(twin).entities()).boxed().toList();
    int count = Math.min(most, living.size());
    int from =
        random.nextInt(3) == 0 ? living.size() - count : random.nextInt(living.size() - count + 1);
    List<Long> chosen = new ArrayList<>(all.subList(from, from + count));
    switch (random.nextInt(5)) {
      case 0 -> Collections.reverse(chosen);
      case 1 -> Collections.shuffle(chosen, random);
      case 2 -> chosen.removeIf(entity -> random.nextInt(40) == 0);
      default -> {}
    }
    return chosen;
  }

  private World afterARead() {
    twin.count();
    return twin;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static Fuel fuel(int litres) {
    Fuel fuel = new Fuel();
    fuel.litres = litres;
    return fuel;
  }

  private static byte[] saved(World world) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    world.snapshot().writeTo(bytes);
    return bytes.toByteArray();
  }
}
