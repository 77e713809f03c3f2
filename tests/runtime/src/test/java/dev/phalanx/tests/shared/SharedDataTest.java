package dev.phalanx.tests.shared;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SharedDataTest {
  private final World world = GameSchema.builder().build();

  @AfterEach
  void sharedStorageIsWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  @Test
  void equalConstantsAreOneValueAndOthersNeverShareItsChunk() {
    long first = world.spawn(Speed.class, new Limit(5));
    long other = world.spawn(Speed.class, new Limit(6));
    long second = world.spawn(Speed.class, new Limit(5));
    long free = world.spawn(Speed.class);
    world.run(Limiting.class, 0);

    assertThat(world.get(second, Limit.class)).isSameInstanceAs(world.get(first, Limit.class));
    assertThat(chunkSizes()).containsExactly(2, 1, 1);
    assertThat(speeds(first, other, second, free)).containsExactly(5, 6, 5, -1).inOrder();
  }

  @Test
  void anotherValueMovesOnlyThatEntityWithItsData() {
    long moved = world.spawn(new Speed(1), new Limit(5));
    long stays = world.spawn(new Speed(2), new Limit(5));
    world.set(moved, new Limit(6));
    world.add(stays, Limit.class);

    assertThat(world.get(moved, Limit.class)).isEqualTo(new Limit(6));
    assertThat(world.get(stays, Limit.class)).isEqualTo(new Limit(5));
    assertThat(speeds(moved, stays)).containsExactly(1, 2).inOrder();
  }

  @Test
  void oneValueForAllOrNoneMergesTheChunks() {
    IntStream.range(0, 5000).forEach(i -> world.spawn(Speed.class, new Limit(i % 3)));
    world.addAll(MovingQuery.of(world), new Limit(1));
    assertThat(chunkSizes()).containsExactly(4096, 904);

    world.spawn(Speed.class, new Limit(2));
    world.removeAll(MovingQuery.of(world), Limit.class);
    assertThat(chunkSizes()).containsExactly(4096, 905);
  }

  @Test
  void mutableValuesAreSharedByIdentity() {
    Tally pair = new Tally();
    Tally single = new Tally();
    long entity = world.spawn(Speed.class, pair);
    world.commands().spawn(Speed.class, pair);
    world.commands().spawn(Speed.class, single);
    world.flush();
    world.run(Limiting.class, 0);

    assertThat(world.get(entity, Tally.class)).isSameInstanceAs(pair);
    assertThat(List.of(pair.count, single.count)).containsExactly(2, 1).inOrder();
    assertThat(chunkSizes()).containsExactly(2, 1);
  }

  @Test
  void aSharedValueCannotBeSwappedUnderALoop() {
    world.spawn(Speed.class, new Limit(1));

    assertThrows(
        IllegalStateException.class,
        () -> MovingQuery.of(world).forEach(row -> world.set(row.entity(), new Limit(2))));
  }

  @Test
  void eachChunkHasItsOwnChunkFragment() {
    long[] entities = world.spawnMany(Template.builder().with(Countdown.class).build(), 4097);
    world.get(entities[0], Countdown.class).left = 9;

    assertThat(world.get(entities[4095], Countdown.class).left).isEqualTo(9);
    assertThat(world.get(entities[4096], Countdown.class).left).isEqualTo(2);
  }

  @Test
  void aReusedChunkStartsAtTheDefaults() {
    long first = world.spawn(Countdown.class);
    world.get(first, Countdown.class).left = 9;
    world.destroy(first);

    assertThat(world.get(world.spawn(Countdown.class), Countdown.class).left).isEqualTo(2);
  }

  @Test
  void aChunkFragmentIsNotGivenAsAValue() {
    assertThat(assertThrows(IllegalArgumentException.class, () -> world.spawn(new Countdown())))
        .hasMessageThat()
        .contains("Pass Countdown.class");
  }

  @Test
  void aChunkFilterChoosesByChunkAndSharedFragments() {
    long early = world.spawn(Speed.class, Countdown.class, new Limit(1));
    long parked = world.spawn(Speed.class, Countdown.class, new Limit(0));
    long unthrottled = world.spawn(Speed.class, new Limit(1));
    world.run(Throttled.class, 0);
    long late = world.spawn(Speed.class, Countdown.class, new Limit(2));
    for (int run = 0; run < 5; run++) {
      world.run(Throttled.class, 0);
    }

    assertThat(speeds(early, late, parked, unthrottled)).containsExactly(3, 2, 0, 0).inOrder();
  }

  private List<Integer> speeds(long... entities) {
    return LongStream.of(entities).mapToObj(e -> world.get(e, Speed.class).value()).toList();
  }

  private List<Integer> chunkSizes() {
    List<Integer> sizes = new ArrayList<>();
    MovingQuery.of(world).forEachChunk(columns -> sizes.add(columns.chunk().size()));
    return sizes;
  }
}
