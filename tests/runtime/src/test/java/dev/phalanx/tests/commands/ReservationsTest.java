package dev.phalanx.tests.commands;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Commands;
import dev.phalanx.ProcessorException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class ReservationsTest extends GameTestBase {
  private final List<Long> handles = new ArrayList<>();

  @Test
  void aHandleIsNotAliveUntilItsBuildIsApplied() {
    List<Boolean> alive = new ArrayList<>();
    withHandle(
        (handle, deferred) -> {
          deferred.defer(direct -> alive.add(direct.isAlive(handle)));
          deferred.add(handle, new Note("too early"));
          deferred.spawn(new Serial(1));
          deferred.build(handle, new Serial(2));
          deferred.add(handle, Frozen.class);
          deferred.defer(direct -> alive.add(direct.isAlive(handle)));
        });

    assertThat(alive).containsExactly(false, true).inOrder();
    assertThat(ColdQuery.of(world).entities()).asList().isEqualTo(handles);
    assertThat(world.count(Note.class)).isEqualTo(0);
    assertThat(world.droppedCommands()).isEqualTo(1);
  }

  @Test
  void aHandleIsBuiltOnlyOnceEvenIfItsEntityHasGone() {
    withHandle(
        (handle, deferred) -> {
          deferred.build(handle, new Serial(1));
          deferred.build(handle, new Serial(2));
          deferred.destroy(handle);
          deferred.build(handle, new Serial(3));
        });

    assertThat(world.count()).isEqualTo(0);
    assertThat(world.droppedCommands()).isEqualTo(2);
  }

  @Test
  void anUnbuiltHandleIsReleasedAndNeverNamesAnEntity() {
    withHandle((handle, deferred) -> {});
    long released = handles.get(0);
    commands.build(released, new Serial(1));
    world.flush();
    long next = world.spawn(new Serial(2));

    assertWithMessage("the slot is reused").that((int) next).isEqualTo((int) released);
    assertThat(world.isAlive(released)).isFalse();
    assertThat(world.droppedCommands()).isEqualTo(1);
  }

  @Test
  void aFailureReleasesAHandleThatWasNotYetBuilt() {
    assertThrows(
        ProcessorException.class,
        () ->
            withHandle(
                (handle, deferred) -> {
                  throw new IllegalStateException();
                }));

    assertThat(world.count()).isEqualTo(0);
    assertThat((int) world.spawn(Serial.class)).isEqualTo(handles.get(0).intValue());
  }

  private void withHandle(BiConsumer<Long, Commands> use) {
    script.once =
        (reservations, deferred) -> {
          handles.add(reservations.reserve());
          use.accept(handles.get(0), deferred);
        };
    world.run(Once.class, 0);
  }
}
