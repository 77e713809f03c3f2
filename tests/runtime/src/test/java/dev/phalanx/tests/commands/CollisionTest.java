package dev.phalanx.tests.commands;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Commands that meet in one flush. */
class CollisionTest extends GameTestBase {
  private final long entity = world.spawn(new Serial(1));

  @Test
  void everyEditAfterADestroyIsDroppedAndSparesTheSlotsNextOwner() {
    long other = world.spawn(new Serial(2));
    commands.destroy(entity);
    commands.spawn(new Serial(3));
    commands.add(entity, Frozen.class);
    commands.add(entity, Template.builder().with(Frozen.class).build());
    commands.set(entity, new Serial(4));
    commands.remove(entity, Serial.class);
    commands.setParent(entity, other);
    commands.setParent(other, entity);
    world.flush();

    assertThat(world.droppedCommands()).isEqualTo(6);
    assertThat(numbers()).containsExactly(2, 3);
    assertThat(world.count(Frozen.class)).isEqualTo(0);
    assertThat(world.children(other)).isEmpty();
  }

  @Test
  void anEditBeforeADestroyIsNotDropped() {
    commands.add(entity, new Note("last words"));
    commands.destroy(entity);
    world.flush();

    assertThat(world.count()).isEqualTo(0);
    assertThat(world.droppedCommands()).isEqualTo(0);
  }

  @Test
  void aDoubleDestroyFreesTheSlotOnce() {
    commands.destroy(entity);
    commands.destroy(entity);
    commands.spawn(new Serial(2));
    commands.spawn(new Serial(3));
    commands.destroy(entity);
    world.flush();

    assertThat(world.droppedCommands()).isEqualTo(2);
    assertThat(numbers()).containsExactly(2, 3);
  }

  @Test
  void removeThenAddGivesTheDefaultAgain() {
    commands.remove(entity, Serial.class);
    commands.add(entity, Serial.class);
    world.flush();

    assertThat(world.get(entity, Serial.class)).isEqualTo(new Serial(0));
  }

  @Test
  void addThenRemoveLeavesNothing() {
    commands.add(entity, new Note("brief"));
    commands.remove(entity, Note.class);
    world.flush();

    assertThat(world.has(entity, Note.class)).isFalse();
    assertThat(numbers()).containsExactly(1);
  }

  @Test
  void aCommandWithNothingToDoIsNeitherAnErrorNorDropped() {
    commands.add(entity, Serial.class);
    commands.remove(entity, Frozen.class);
    commands.setParent(entity, Entities.NONE);
    commands.addAll(ColdQuery.of(world), Note.class);
    commands.removeAll(NumberedQuery.of(world), Note.class);
    commands.destroyAll(ColdQuery.of(world));
    world.flush();

    assertThat(numbers()).containsExactly(1);
    assertThat(world.droppedCommands()).isEqualTo(0);
  }

  @Test
  void setDependsOnWhatTheEntityHasByThen() {
    commands.set(entity, new Note("too early"));
    commands.add(entity, new Note("added"));
    commands.set(entity, new Note("in time"));
    world.flush();

    assertThat(world.get(entity, Note.class).text()).isEqualTo("in time");
    assertThat(world.droppedCommands()).isEqualTo(1);
  }

  @Test
  void aQueryWideCommandSeesTheCommandsBeforeItOnly() {
    commands.spawn(new Serial(2), Frozen.class);
    commands.destroyAll(ColdQuery.of(world));
    commands.spawn(new Serial(3), Frozen.class);
    world.flush();

    assertThat(numbers()).containsExactly(1, 3);
  }

  @Test
  void aMutableValueIsCopiedWhenRecorded() {
    Armour armour = new Armour();
    commands.add(entity, armour);
    commands.spawn(armour);
    armour.points = 0;
    world.flush();

    assertThat(world.get(entity, Armour.class).points).isEqualTo(7);
  }

  @Test
  void aBadPartThrowsAtTheCallAndLeavesTheOtherCommands() {
    commands.spawn(new Serial(2));
    Exception refusal =
        assertThrows(IllegalArgumentException.class, () -> commands.spawn(new Serial(9), "text"));
    commands.spawn(new Serial(3));
    world.flush();

    assertThat(refusal).hasMessageThat().contains("java.lang.String is not declared");
    assertThat(numbers()).containsExactly(1, 2, 3);
  }

  @Test
  void deferredCodeRunsInItsPlaceAndMayRecordMore() {
    List<Integer> seen = new ArrayList<>();
    commands.set(entity, new Serial(2));
    commands.defer(
        direct -> {
          seen.add(direct.get(entity, Serial.class).number());
          direct.commands().defer(later -> seen.add(later.get(entity, Serial.class).number()));
        });
    commands.set(entity, new Serial(3));
    world.flush();

    assertThat(seen).containsExactly(2, 3).inOrder();
  }

  @Test
  void aFailingDeferredCommandIsNamedAndTheRestAreApplied() {
    RuntimeException cause = new RuntimeException("no");
    commands.set(entity, new Serial(2));
    commands.defer(
        direct -> {
          throw cause;
        });
    commands.spawn(new Serial(3));

    ProcessorException failure = assertThrows(ProcessorException.class, () -> world.tick(1));

    assertThat(failure).hasCauseThat().isSameInstanceAs(cause);
    assertThat(failure.processor()).isEqualTo(CollisionTest.class.getName());
    assertThat(numbers()).containsExactly(2, 3);
  }

  @Test
  void runningOutOfMemoryEndsTheFlush() {
    OutOfMemoryError cause = new OutOfMemoryError();
    commands.set(entity, new Serial(2));
    commands.defer(
        direct -> {
          throw cause;
        });
    commands.spawn(new Serial(3));
    commands.spawn(new Serial(4));

    assertThat(assertThrows(ProcessorException.class, world::flush))
        .hasCauseThat()
        .isSameInstanceAs(cause);
    assertThat(numbers()).containsExactly(2);
    assertThat(world.droppedCommands()).isEqualTo(2);
  }

  @Test
  void deferredCodeCannotTickOrFlush() {
    for (Consumer<World> reentry : List.<Consumer<World>>of(World::flush, w -> w.tick(1))) {
      commands.defer(reentry);
      assertThat(assertThrows(ProcessorException.class, world::flush))
          .hasMessageThat()
          .contains("while the world is at work");
    }
  }

  @Test
  void deferredCodeThatNeverStopsRecordingItselfIsStopped() {
    commands.defer(CollisionTest::again);

    assertThat(assertThrows(IllegalStateException.class, world::flush))
        .hasMessageThat()
        .contains("A deferred command keeps recording another");
  }

  private static void again(World world) {
    world.commands().defer(CollisionTest::again);
  }

  private List<Integer> numbers() {
    List<Integer> numbers = new ArrayList<>();
    NumberedQuery.of(world).forEach(row -> numbers.add(row.serial().number()));
    return numbers;
  }
}
