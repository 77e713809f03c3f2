package dev.phalanx.tests.timeline;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
  private final World world = GameSchema.builder().build();
  private final Screen screen = world.subsystem(Screen.class);
  private final Timeline timeline = world.openTimeline();

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void aReplayDrawsNothingAndSurvivorsKeepTheirPresentation() {
    long old = spawn(world, Breed.ORC, 100);
    Snapshot start = timeline.save(null);
    long young = spawn(world, Breed.ELF, 100);
    steps(0, 3);
    screen.log.clear();

    timeline.rollBack(
        0,
        start,
        () -> {
          assertThat(world.isRollingBack()).isTrue();
          world.spawn(new Monster(Breed.ELF, 50, 100), Sprite.class);
          steps(0, 3);
        });

    assertThat(world.get(old, Sprite.class)).isEqualTo(new Sprite("ORC", 3));
    assertThat(world.get(young, Sprite.class)).isEqualTo(new Sprite("ELF", 3));
    assertThat(world.get(young, Monster.class).x()).isEqualTo(53f);
    assertThat(screen.log).containsExactly("rolled back");
    assertThat(world.isRollingBack()).isFalse();
  }

  @Test
  void aReplayThatThrowsStillEnds() {
    assertThrows(
        ArithmeticException.class,
        () ->
            timeline.rollBack(
                0,
                timeline.save(null),
                () -> {
                  throw new ArithmeticException();
                }));

    assertThat(screen.log).containsExactly("rolled back");
    assertThat(world.isRollingBack()).isFalse();
  }

  @Test
  void aHandleThatNowStandsForSomethingElseLeavesAndArrives() {
    Snapshot start = timeline.save(null);
    long entity = spawn(world, Breed.ELF, 100);
    steps(0, 2);
    screen.log.clear();

    timeline.rollBack(
        0,
        start,
        () -> {
          assertThat(spawn(world, Breed.ORC, 100)).isEqualTo(entity);
          steps(0, 2);
        });

    assertThat(screen.log).containsExactly("dispose ELF", "load ORC", "rolled back").inOrder();
    assertThat(world.get(entity, Sprite.class)).isEqualTo(new Sprite("ORC", 0));
  }

  @Test
  void oneThatWasWronglyKilledComesBackWithItsUnsavedValues() {
    long orc = spawn(world, Breed.ORC, 100);
    world.add(orc, new Name("Grak"));
    steps(0, 2);
    Snapshot alive = timeline.save(null);
    world.destroy(orc);
    steps(2, 4);

    timeline.rollBack(2, alive, () -> steps(2, 4));

    assertThat(world.get(orc, Name.class).cached()).isEqualTo("Grak");
    assertThat(world.get(orc, Sprite.class)).isEqualTo(new Sprite("ORC", 2));
    assertThat(screen.loaded).containsExactly(orc, Breed.ORC);
  }

  @Test
  void aSnapshotFromElsewhereLeavesTheUnsavedValuesOfSurvivors() {
    long orc = spawn(world, Breed.ORC, 100);
    world.add(orc, new Name("Grak"));
    Snapshot foreign = throughBytes(world.snapshot());
    steps(0, 2);

    timeline.rollBack(0, foreign, () -> {});

    assertThat(world.hash()).isEqualTo(foreign.hash());
    assertThat(world.get(orc, Name.class).cached()).isEqualTo("Grak");
    assertThat(world.get(orc, Sprite.class)).isEqualTo(new Sprite("ORC", 2));
  }

  @Test
  void aChangedMethodDerivesTransientFieldsAgainOnlyWhereTheyWereLost() {
    long orc = world.spawn(new Title("Grak"), Name.class);
    steps(0, 1);
    Snapshot named = timeline.save(null);
    spawn(world, Breed.ELF, 100);

    timeline.rollBack(1, named, () -> {});
    steps(1, 2);

    assertThat(world.subsystem(Herald.class).calls).isEqualTo(1);
    try (World guest = GameSchema.builder().build();
        Timeline joining = guest.openTimeline()) {
      joining.rollBack(1, throughBytes(named), () -> guest.tick(1));
      assertThat(guest.get(orc, Name.class).cached()).isEqualTo("Grak");
      assertThat(guest.count(Burning.class)).isEqualTo(1);
    }
  }

  @Test
  void joiningAnotherWorldsMatchLeavesNothingOfWhatWasThere() {
    long ofMenu = spawn(world, Breed.ORC, 100);
    world.add(ofMenu, new Name("Grak"));
    screen.log.clear();
    try (World host = GameSchema.builder().build()) {
      assertThat(spawn(host, Breed.ELF, 100)).isEqualTo(ofMenu);
      host.add(ofMenu, new Name("Elrin"));

      timeline.rollBack(0, throughBytes(host.snapshot()), () -> {});
    }

    assertThat(screen.log).containsExactly("dispose ORC", "load ELF", "rolled back").inOrder();
    assertThat(world.get(ofMenu, Name.class).cached()).isNull();
  }

  @Test
  void listenersWaitForConfirmationAndTheEarlyOnesHearNoEcho() {
    List<Breed> heard = new ArrayList<>();
    List<Breed> early = new ArrayList<>();
    world.subscribe(Died.class, (entity, died) -> heard.add(died.breed()));
    timeline.subscribeEarly(Died.class, (entity, died) -> early.add(died.breed()));
    spawn(world, Breed.ORC, 2);
    long elf = spawn(world, Breed.ELF, 100);
    Snapshot start = timeline.save(null);
    steps(0, 3);
    assertThat(heard).isEmpty();
    assertThat(early).containsExactly(Breed.ORC);

    for (int again = 0; again < 3; again++) {
      timeline.rollBack(
          0,
          start,
          () -> {
            world.set(elf, new Monster(Breed.ELF, 0, 1));
            steps(0, 3);
          });
    }
    timeline.confirm(1);
    assertThat(heard).containsExactly(Breed.ELF);
    steps(3, 4);
    timeline.confirm(4);

    assertThat(heard).containsExactly(Breed.ELF, Breed.ORC).inOrder();
    assertThat(early).containsExactly(Breed.ORC, Breed.ELF).inOrder();
    assertThat(screen.log.stream().filter(line -> line.startsWith("mourn")).toList())
        .containsExactly("mourn ORC", "mourn ELF")
        .inOrder();

    timeline.rollBack(0, start, () -> steps(0, 4));
    timeline.confirm(4);
    assertThat(heard).hasSize(2);
    assertThat(early).hasSize(2);
  }

  @Test
  void aListenerMayChangeOnlyPresentation() {
    long elf = spawn(world, Breed.ELF, 100);
    List<Runnable> changes =
        List.of(
            () -> world.destroy(elf),
            () -> world.set(elf, new Monster(Breed.ORC, 0, 1)),
            () -> world.commands().destroy(elf),
            () -> world.setParent(elf, Entities.NONE),
            () -> world.setEnabled(Ageing.class, false),
            () -> world.signals(Died.class).broadcast(new Died(Breed.ELF)));
    List<Runnable> next = new ArrayList<>();
    world.subscribe(
        Died.class,
        (entity, died) -> {
          world.set(elf, new Sprite("ELF", -1));
          next.remove(0).run();
        });

    for (int step = 0; step < changes.size(); step++) {
      next.add(changes.get(step));
      spawn(world, Breed.ORC, 1);
      steps(step, step + 1);
      long hash = world.hash();
      long upTo = step + 1L;
      assertThat(assertThrows(ProcessorException.class, () -> timeline.confirm(upTo)))
          .hasCauseThat()
          .hasMessageThat()
          .contains("Make it in a processor with @OnSignal");
      assertThat(world.hash()).isEqualTo(hash);
      assertThat(world.get(elf, Sprite.class).frames()).isEqualTo(-1);
    }
  }

  @Test
  void aWorldHasOneAtATimeAndListenersHearAtOnceWhenItCloses() {
    List<Died> heard = new ArrayList<>();
    world.subscribe(Died.class, (entity, died) -> heard.add(died));
    timeline.subscribeEarly(Died.class, (entity, died) -> heard.add(died));
    assertRefused(IllegalStateException.class, world::openTimeline, "timeline already");

    timeline.close();
    spawn(world, Breed.ORC, 1);
    world.tick(1);

    assertThat(heard).hasSize(1);
    assertRefused(IllegalStateException.class, () -> timeline.confirm(1), "closed timeline");
    world.openTimeline().close();
  }

  /** Each step is first taken with a wrong input, and put right a few steps later. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void afterAnyRollbacksAllIsAsInARunWithNone(int seed) {
    int lag = 2 * seed;
    List<String> heard = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    world.subscribe(Died.class, (entity, died) -> heard.add(entity + " " + died));
    Snapshot[] states = new Snapshot[lag + 1];
    try (World straight = GameSchema.builder().build()) {
      straight.subscribe(Died.class, (entity, died) -> expected.add(entity + " " + died));
      for (int step = 0; step < 100 + lag; step++) {
        int now = step;
        int known = step - lag;
        guess(states, step, -step * seed);
        if (known >= 0) {
          timeline.rollBack(
              known,
              states[known % states.length],
              () -> {
                for (int again = known; again <= now; again++) {
                  guess(states, again, (again == known ? again : -again) * seed);
                }
              });
          timeline.confirm(known + 1);
          play(straight, known * seed);
          assertThat(states[(known + 1) % states.length].hash()).isEqualTo(straight.hash());
        }
        checkScreen();
      }
    }
    assertThat(heard).isEqualTo(expected);
    assertThat(heard.size()).isGreaterThan(30);
  }

  private void guess(Snapshot[] states, int step, int input) {
    states[step % states.length] = timeline.save(states[step % states.length]);
    timeline.beginStep(step);
    play(world, input);
  }

  private static void play(World world, int input) {
    SplittableRandom random = new SplittableRandom(input);
    for (int left = random.nextInt(3); left > 0; left--) {
      spawn(world, Breed.values()[random.nextInt(2)], 1 + random.nextInt(20));
    }
    for (long monster : all(world, Monster.class)) {
      switch (random.nextInt(30)) {
        case 0 -> world.destroy(monster);
        case 1, 2 -> world.add(monster, Burning.class);
        case 3, 4 -> world.remove(monster, Burning.class);
        default -> {}
      }
    }
    world.tick(1);
  }

  private void checkScreen() {
    Map<Long, Breed> alive = new HashMap<>();
    for (long monster : all(world, Monster.class)) {
      alive.put(monster, world.get(monster, Monster.class).breed());
      assertThat(world.get(monster, Sprite.class).texture()).isEqualTo(alive.get(monster).name());
    }
    assertThat(screen.loaded).isEqualTo(alive);
    assertThat(screen.flames)
        .containsExactlyElementsIn(Arrays.stream(all(world, Burning.class)).boxed().toList());
  }

  private static long[] all(World world, Class<?> type) {
    return world.inspect().query(List.of(type), List.of(), List.of()).page(0, Integer.MAX_VALUE);
  }

  private static long spawn(World world, Breed breed, int ticks) {
    return world.spawn(new Monster(breed, 0, ticks), Sprite.class);
  }

  private void steps(int from, int to) {
    for (int step = from; step < to; step++) {
      timeline.beginStep(step);
      world.tick(1);
    }
  }
}
