package dev.phalanx.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Commands;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** User code that fails in the middle of a change. */
class FaultsTest {
  @Schema
  interface Game {}

  @Fragment
  record Level(int value) {}

  @Fragment
  static class Fussy {
    static boolean refuses;
    int value = initialValue();

    private static int initialValue() {
      if (refuses) {
        throw new IllegalStateException("not now");
      }
      return 7;
    }
  }

  @Fragment
  static class Scarce {
    static int stock;
    int number = take();

    private static int take() {
      if (stock == 0) {
        throw new IllegalStateException("sold out");
      }
      return stock--;
    }
  }

  @Processor
  static class Rewarding {
    @OnAdd(Scarce.class)
    void reward(@EntityId long entity, Commands commands) {
      commands.add(entity, new Level(9));
    }
  }

  @Query(all = Level.class)
  interface Levelled {}

  private final World world = FaultsTest_GameSchema.builder().build();

  @AfterEach
  void close() {
    Fussy.refuses = false;
    world.close();
  }

  @Test
  void anInitialiserThatThrowsAddsNothing() {
    long entity = world.spawn(new Level(3));
    Fussy.refuses = true;

    assertThrows(IllegalStateException.class, () -> world.add(entity, Fussy.class));

    assertThat(world.has(entity, Fussy.class)).isFalse();
    assertThat(world.get(entity, Level.class)).isEqualTo(new Level(3));
  }

  @Test
  void anInitialiserThatThrowsInBulkLeavesNoRowHalfMade() {
    world.spawn(Level.class, Fussy.class);
    long[] entities = world.spawnMany(Template.builder().with(Level.class).build(), 8191);
    FaultsTest_LevelledQuery all = FaultsTest_LevelledQuery.of(world);
    Fussy.refuses = true;

    assertThrows(IllegalStateException.class, () -> world.addAll(all, Fussy.class));
    for (long entity : entities) {
      world.commands().add(entity, Fussy.class);
    }
    assertThrows(IllegalStateException.class, world::flush);
    assertThat(world.count(Fussy.class)).isEqualTo(1);

    Fussy.refuses = false;
    world.addAll(all, Fussy.class);
    for (long entity : entities) {
      assertThat(world.get(entity, Fussy.class).value).isEqualTo(7);
    }
  }

  @Test
  void whatObserversAskedForIsDoneBeforeAnInitialiserThrowsInBulk() {
    long first = world.spawn(new Level(1));
    long second = world.spawn(new Level(2));
    long third = world.spawn(new Level(3));
    Scarce.stock = 1;

    long[] apart = {first, third};
    assertThrows(IllegalStateException.class, () -> world.add(apart, Scarce.class));

    assertThat(world.get(first, Level.class)).isEqualTo(new Level(9));
    assertThat(world.get(second, Level.class)).isEqualTo(new Level(2));
    assertThat(world.has(third, Scarce.class)).isFalse();
  }

  @Test
  void aCheckedExceptionFromAHookIsNamedAndTheCommandsAreApplied() {
    world.commands().spawn(Level.class);
    world.onPhaseStart(
        Phase.PRE_PHYSICS, () -> FaultsTest.<RuntimeException>smuggle(new IOException("disk")));

    assertThat(assertThrows(ProcessorException.class, () -> world.tick(1)))
        .hasCauseThat()
        .isInstanceOf(IOException.class);

    assertThat(world.count()).isEqualTo(1);
  }

  @SuppressWarnings("unchecked") // What Kotlin code does without asking.
  private static <T extends Throwable> void smuggle(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
