package dev.phalanx.tests.parallel.rig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Commands;
import dev.phalanx.ProcessorException;
import dev.phalanx.annotations.Phase;
import dev.phalanx.tests.parallel.Load;
import dev.phalanx.tests.parallel.rig.Rig.Script;
import dev.phalanx.tests.parallel.rig.Rig.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FailuresTest extends RigTestBase {
  private final Error boom = new StackOverflowError("boom");

  @ParameterizedTest
  @CsvSource({
    "1, LEFT, Left, work", "4, LEFT, Left, work", "4, RIGHT, Right, toil",
        "4, PINNED, Pinned, stay", "4, JOIN, Join, join",
    "1, ROWS, Rows, visit", "4, ROWS, Rows, visit", "4, FUSED_FIRST, Ignite, ignite",
        "1, FUSED_SECOND, Burn, burn", "4, FUSED_SECOND, Burn, burn"
  })
  void aFailureNamesItsMethodAndTheWorldTicksAgain(
      int threads, Site site, String processor, String method) {
    startHeavy(RigSchema.builder().threads(threads));
    AtomicInteger leftRan = new AtomicInteger();
    Script.at(Site.LEFT, leftRan::incrementAndGet);
    Script.at(site, this::explode);
    ProcessorException failure =
        assertRefused(
            ProcessorException.class, () -> world.tick(0), processor + "." + method, "boom");
    assertThat(failure.processor()).isEqualTo(Rig.class.getName() + "." + processor);
    assertThat(failure.method()).isEqualTo(method);
    assertThat(failure).hasCauseThat().isSameInstanceAs(boom);

    // A processor beside Left may fail before Left starts.
    int litter = 3 + (site == Site.LEFT ? 1 : leftRan.get());
    assertThat(world.count(Rig.Litter.class)).isEqualTo(litter);
    makeHeavy();
    world.addAll(Rig_FueledQuery.of(world), new Rig.Fuel(0));
    world.tick(0);
    assertThat(world.count(Rig.Litter.class)).isEqualTo(litter + 1);
    for (long entity : entities) {
      assertThat(world.get(entity, Rig.Fuel.class).burnt()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource({"LEFT, RIGHT, true", "LEFT, RIGHT, false", "ROWS, ROWS, true", "ROWS, ROWS, false"})
  void runningWorkFinishesFirstAndLaterWorkNeverStarts(Site one, Site other, boolean tickerFails) {
    startHeavy(RigSchema.builder().threads(2));
    Thread ticker = Thread.currentThread();
    Load.Meeting meeting = new Load.Meeting(2);
    AtomicBoolean survivorFinished = new AtomicBoolean();
    AtomicBoolean laterStarted = new AtomicBoolean();
    Runnable action =
        () -> {
          meeting.attend();
          if (ticker.equals(Thread.currentThread()) == tickerFails) {
            explode();
          }
          for (int i = 0; i < 30 && !survivorFinished.get(); i++) {
            Load.nap();
          }
          survivorFinished.set(true);
        };
    Script.at(one, action);
    Script.at(other, action);
    Script.at(one == Site.LEFT ? Site.JOIN : Site.FUSED_FIRST, () -> laterStarted.set(true));
    assertThrows(ProcessorException.class, () -> world.tick(0));
    assertThat(survivorFinished.get()).isTrue();
    assertThat(laterStarted.get()).isFalse();
  }

  @Test
  void ofTwoFailuresTheEarlierInTheScheduleIsThrown() {
    startHeavy(RigSchema.builder().threads(3));
    Load.Meeting meeting = new Load.Meeting(2);
    Script.at(
        Site.LEFT,
        () -> {
          meeting.attend();
          Load.spin(5000);
          explode();
        });
    Script.at(
        Site.RIGHT,
        () -> {
          meeting.attend();
          explode();
        });
    assertRefused(ProcessorException.class, () -> world.tick(0), "Left.work");
  }

  @ParameterizedTest
  @EnumSource(names = {"PINNED", "RIGHT", "ROWS"})
  void directCallsFromAProcessorAreRefused(Site site) {
    startHeavy(RigSchema.builder().threads(2));
    for (Executable call : directCalls()) {
      Script.at(
          site,
          () -> assertRefused(IllegalStateException.class, call, "was called from", "Commands"));
      world.tick(0);
    }
    assertEachRowWasVisitedOncePerTick();
  }

  @Test
  void directCallsFromAnotherThreadDuringATickAreRefused() {
    start(RigSchema.builder(), 1);
    List<Executable> calls = directCalls();
    List<String> messages = new ArrayList<>();
    world.onPhaseEnd(
        Phase.PRE_PHYSICS,
        () ->
            CompletableFuture.runAsync(
                    () ->
                        calls.forEach(
                            call ->
                                messages.add(
                                    assertThrows(IllegalStateException.class, call).getMessage())),
                    task -> new Thread(task, "intruder").start())
                .join());
    world.tick(0);
    assertThat(messages).hasSize(calls.size());
    messages.forEach(
        message -> assertThat(message).containsMatch("\"intruder\" during a tick.*between ticks"));
    assertEachRowWasVisitedOncePerTick();
  }

  private List<Executable> directCalls() {
    long entity = entities[0];
    Rig_FuelLookup fuels = Rig_FuelLookup.of(world);
    Rig_FueledQuery fueled = Rig_FueledQuery.of(world);
    Commands commands = world.commands();
    return List.of(
        () -> world.spawn(Rig.Litter.class),
        () -> world.destroy(entity),
        () -> world.set(entity, new Rig.Fuel(-1)),
        () -> world.get(entity, Rig.Fuel.class),
        () -> world.remove(entity, Rig.Fuel.class),
        () -> world.isAlive(entity),
        () -> world.tick(0),
        () -> world.advance(0),
        world::flush,
        world::close,
        () -> world.destroyAll(fueled),
        () -> fuels.burnt(entity),
        fueled::count,
        () -> commands.destroy(entity));
  }

  private void explode() {
    throw boom;
  }
}
