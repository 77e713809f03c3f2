package dev.phalanx.tests.timeline.herd;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HerdingTest {
  /** The world joins late, and then takes each step after up to four on wrong inputs. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void noRollbackLeavesATraceInTheSimulation(int seed) {
    try (World straight = open();
        World world = open();
        Timeline timeline = world.openTimeline()) {
      for (int step = 0; step < 20; step++) {
        play(straight, step * seed);
      }
      timeline.rollBack(20, throughBytes(straight.snapshot()), () -> {});
      for (int step = 20; step < 120; step++) {
        int now = step;
        Snapshot before = timeline.save(null);
        for (int guess = step; guess < step + step % 5; guess++) {
          timeline.beginStep(guess);
          play(world, -guess * seed);
        }
        timeline.rollBack(
            step,
            before,
            () -> {
              timeline.beginStep(now);
              play(world, now * seed);
            });
        timeline.confirm(step + 1);
        play(straight, step * seed);

        assertThat(world.snapshot().firstDifference(straight.snapshot())).isEmpty();
        Belfry belfry = world.subsystem(Belfry.class);
        assertThat(belfry.bells).containsExactlyElementsIn(animals(world));
        assertThat(world.get(belfry.counter, Counter.class).bells()).isEqualTo(belfry.bells.size());
        assertWhole(world);
      }
      assertThat(animals(world).size()).isGreaterThan(3);
    }
  }

  private static World open() {
    World world = PastureSchema.builder().threads(1).build();
    world.subsystem(Belfry.class).counter = world.spawn(Counter.class);
    return world;
  }

  private static void play(World world, int input) {
    SplittableRandom random = new SplittableRandom(input);
    for (int left = random.nextInt(5); left > 0; left--) {
      world.spawn(
          new Spot(random.nextInt(16), random.nextInt(4)),
          new Mood(random.nextInt(3)),
          new Friend(Entities.NONE),
          new Gait(random.nextInt(3)),
          Memory.class,
          Herd.class,
          Trodden.class,
          Bell.class);
    }
    List<Long> animals = animals(world);
    for (long animal : animals) {
      long other = animals.get(random.nextInt(animals.size()));
      switch (world.isAlive(animal) && world.isAlive(other) ? random.nextInt(40) : -1) {
        case 0 -> world.destroy(animal);
        case 1 -> world.add(animal, new Keeper(other));
        case 2 -> world.set(animal, new Gait(random.nextInt(3)));
        case 3, 4 -> world.setParent(animal, other < animal ? other : Entities.NONE);
        default -> {}
      }
    }
    world.tick(1);
  }

  private static List<Long> animals(World world) {
    long[] all =
        world.inspect().query(List.of(Bell.class), List.of(), List.of()).page(0, Integer.MAX_VALUE);
    return Arrays.stream(all).boxed().toList();
  }
}
