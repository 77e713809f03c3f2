package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.ranges.Game.Calm;
import dev.phalanx.tests.ranges.Game.Intruder;
import dev.phalanx.tests.ranges.Game.Lit;
import dev.phalanx.tests.ranges.Game.Name;
import dev.phalanx.tests.ranges.Game.Place;
import dev.phalanx.tests.ranges.Game.Span;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each call of a loop is checked, and has happened when it returns. */
class DirectCallsTest {
  private static final int REPEATS = 70;

  enum Call {
    ADD,
    REMOVE,
    DESTROY,
    SPAWN,
    SET_SPARSE,
    CLEAR_SPARSE
  }

  private final Intruder intruder = new Intruder();
  private final World world = Game.builder(false).processor(intruder).build();
  private final long[] crowd =
      IntStream.range(0, 300).mapToLong(i -> world.spawn(new Place(i, i), Calm.class)).toArray();
  private final long next = crowd[REPEATS];

  @AfterEach
  void close() {
    world.close();
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SPAWN")
  void theDeadAndTheForgedAreRefused(Call call) {
    long dead = crowd[299];
    world.destroy(dead);
    long[] refused = {dead, Entities.NONE, crowd[REPEATS - 1] | Long.MIN_VALUE};
    LongConsumer again = repeat(call);

    for (long entity : refused) {
      assertThrows(IllegalArgumentException.class, () -> again.accept(entity));
    }
    assertWhole(world);
  }

  @ParameterizedTest
  @CsvSource({"5, 0, 1", "70, 0, 1", "5, 299, -1", "70, 299, -1", "70, 0, 3"})
  void anEntityIsDestroyedOnlyOnce(int count, int first, int step) {
    IntStream.range(0, count).forEach(i -> world.destroy(crowd[first + i * step]));
    long gone = crowd[first + (count - 2) * step];

    assertRefused(
        IllegalArgumentException.class, () -> world.destroy(gone), Entities.toString(gone));
    assertThat(world.count()).isEqualTo(300 - count);
    assertWhole(world);
  }

  @Test
  void aDefaultShowsNothingOfTheRowsThatWereThereBefore() {
    Arrays.stream(crowd).forEach(entity -> world.add(entity, new Span(new Place(1, 2))));
    Arrays.stream(crowd).forEach(entity -> world.remove(entity, Span.class));
    Arrays.stream(crowd).forEach(entity -> world.add(entity, Span.class));

    assertThat(Arrays.stream(crowd).mapToObj(entity -> world.get(entity, Span.class)).distinct())
        .containsExactly(new Span(new Place(0, 0)));
  }

  @Test
  void aLoopGoesOnAfterAChunkIsDiscarded() {
    // More chunks than are kept as spares.
    long[] many = world.spawnMany(Template.builder().with(Place.class).build(), 70 * 4096);
    for (int i = many.length - 1; i >= 0; i--) {
      world.destroy(many[i]);
    }

    assertThat(world.count()).isEqualTo(crowd.length);
    assertWhole(world);
  }

  @Test
  void aSparseTagReachesRowsAndChunksThatCameAfterItsFirstUse() {
    repeat(Call.SET_SPARSE);
    Template calm = Template.builder().with(Place.class).with(Calm.class).build();
    long[] later = world.spawnMany(calm, 50_000);
    for (int i = 0; i < later.length; i += 100) {
      world.remove(later[i + 1], Lit.class);
      world.add(later[i], Lit.class);
    }

    assertThat(world.count(Lit.class)).isEqualTo(REPEATS + later.length / 100);
    assertWhole(world);
  }

  @ParameterizedTest
  @EnumSource
  void aClosedWorldRefuses(Call call) {
    LongConsumer again = repeat(call);
    world.close();

    assertRefused(IllegalStateException.class, () -> again.accept(next), "closed world");
  }

  @ParameterizedTest
  @EnumSource
  void aProcessorIsRefused(Call call) {
    LongConsumer again = repeat(call);
    intruder.call = () -> again.accept(next);

    assertRefused(
        ProcessorException.class, () -> world.run(Intruder.class, 0), "inside a processor");
  }

  @ParameterizedTest
  @EnumSource
  void anotherThreadIsRefusedDuringATick(Call call) {
    LongConsumer again = repeat(call);
    intruder.call =
        () ->
            CompletableFuture.runAsync(() -> again.accept(next), task -> new Thread(task).start())
                .join();

    assertRefused(ProcessorException.class, () -> world.run(Intruder.class, 0), "during a tick");
  }

  @ParameterizedTest
  @EnumSource
  void anInitialiserIsRefused(Call call) {
    LongConsumer again = repeat(call);

    assertRefused(
        IllegalStateException.class,
        () -> world.spawnMany(Template.builder().build(), 1, (entity, i) -> again.accept(next)),
        "initialiser");
  }

  @Test
  void aLookupThatWasMadeEarlierSeesEveryCall() {
    Game_NameLookup names = Game_NameLookup.of(world);
    Game_PlaceLookup places = Game_PlaceLookup.of(world);
    repeat(Call.ADD);

    assertThat(names.text(crowd[REPEATS - 1])).isEqualTo("of " + crowd[REPEATS - 1]);
    assertThat(IntStream.range(0, 300).filter(i -> places.y(crowd[i]) != i).toArray()).isEmpty();
  }

  @Test
  void aValueWithANullRecordIsRefusedAndChangesNothing() {
    for (int i = 0; i < REPEATS; i++) {
      world.add(crowd[i], new Span(new Place(1, 2)));
    }
    assertRefused(NullPointerException.class, () -> world.add(next, new Span(null)), "Span");
    for (int i = 0; i < 2 * REPEATS; i++) {
      world.spawn(new Span(new Place(1, 2)));
    }
    assertRefused(NullPointerException.class, () -> world.spawn(new Span(null)), "Span");

    assertThat(world.count(Span.class)).isEqualTo(3 * REPEATS);
    assertWhole(world);
  }

  /** Makes a call on the first entities, and returns it. */
  private LongConsumer repeat(Call call) {
    LongConsumer once =
        switch (call) {
          case ADD -> entity -> world.add(entity, new Name("of " + entity));
          case REMOVE -> entity -> world.remove(entity, Calm.class);
          case DESTROY -> world::destroy;
          case SPAWN -> entity -> world.spawn(new Place(0, entity), Calm.class);
          case SET_SPARSE -> entity -> world.add(entity, Lit.class);
          case CLEAR_SPARSE -> entity -> world.remove(entity, Lit.class);
        };
    IntStream.range(0, REPEATS).mapToLong(i -> crowd[i]).forEach(once);
    return once;
  }
}
