package dev.phalanx.tests.schedule.phases;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;

import dev.phalanx.Commands;
import dev.phalanx.ProcessorException;
import dev.phalanx.Subscription;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag
record Born() {}

@Signal
record Bell() {}

@Query(all = Born.class)
interface Births {}

/** Processors only read it, so that it orders none of them. */
@Subsystem
class Diary {
  final List<String> lines = new ArrayList<>();
}

@Group(after = Wake.class)
interface Work {}

@Group(parent = Work.class, before = Chat.class)
interface Desk {}

@Processor(phase = Phase.FRAME_END)
class Asleep {
  @Execute
  void run(Diary diary, BirthsQuery births) {
    diary.lines.add("asleep:" + births.count());
  }
}

@Processor(group = Work.class)
class Chat {
  @Execute
  void run(Diary diary, BirthsQuery births, Commands commands) {
    diary.lines.add("chat:" + births.count());
    commands.spawn(Born.class);
  }
}

@Processor(
    group = Desk.class,
    modes = {Mode.SERVER, Mode.EDITOR})
class Type {
  @Execute
  void second(Diary diary) {
    diary.lines.add("type");
  }

  @Execute
  void first(Diary diary) {
    diary.lines.add("save");
  }
}

@Processor(flushAfter = true)
class Wake {
  @Execute
  void run(Diary diary, Commands commands, Tick tick) {
    diary.lines.add("wake:" + tick.mode());
    commands.spawn(Born.class);
  }
}

@Schema
interface Day {}

class PhasesTest {
  private final Diary diary = new Diary();
  private final World.Builder builder =
      DaySchema.builder().threads(1).subsystem(Diary.class, diary);

  @ParameterizedTest
  @CsvSource({
    "SERVER, wake:SERVER type save chat:1 asleep:2",
    "EDITOR, wake:EDITOR type save chat:1 asleep:2",
    "CLIENT, wake:CLIENT chat:1 asleep:2"
  })
  void phasesGroupsModesAndBarriersDecideWhatRunsWhen(Mode mode, String expected) {
    try (World world = builder.mode(mode).build()) {
      world.tick(0);
      assertThat(String.join(" ", diary.lines)).isEqualTo(expected);
    }
  }

  @Test
  void hooksSurroundEveryPhaseAndSeeItsFlush() {
    try (World world = builder.build()) {
      for (Phase phase : Phase.values()) {
        world.onPhaseStart(phase, () -> diary.lines.add("<" + phase));
        world.onPhaseEnd(phase, () -> diary.lines.add(world.count() + ">"));
      }
      world.tick(0);
      assertThat(String.join(" ", diary.lines))
          .isEqualTo(
              "<PRE_PHYSICS wake:STANDALONE chat:1 2> <START_PHYSICS 2> <DURING_PHYSICS 2>"
                  + " <END_PHYSICS 2> <POST_PHYSICS 2> <FRAME_END asleep:2 2>");
    }
  }

  @Test
  void aHookMakesDirectCallsButCannotTick() {
    try (World world = builder.build()) {
      world.onPhaseStart(Phase.FRAME_END, () -> world.spawn(Born.class));
      world.tick(0);
      assertThat(diary.lines).contains("asleep:3");
      world.onPhaseEnd(Phase.END_PHYSICS, () -> world.tick(0));
      assertRefused(
          ProcessorException.class,
          () -> world.tick(0),
          "PhasesTest",
          "end of END_PHYSICS",
          "world.tick was called from a hook");
    }
  }

  @Test
  void aHookThatAnEarlierOneCancelsIsNotCalled() {
    assertCancellingStopsCallsAtOnce((world, code) -> world.onPhaseStart(Phase.PRE_PHYSICS, code));
  }

  @Test
  void aListenerThatAnEarlierOneCancelsIsNotCalled() {
    assertCancellingStopsCallsAtOnce(
        (world, code) -> world.subscribe(Bell.class, (entity, bell) -> code.run()));
  }

  private void assertCancellingStopsCallsAtOnce(
      BiFunction<World, Runnable, Subscription> register) {
    try (World world = builder.build()) {
      List<Subscription> subscriptions = new ArrayList<>();
      List<String> calls = new ArrayList<>();
      for (String name : List.of("first", "second")) {
        subscriptions.add(
            register.apply(
                world,
                () -> {
                  calls.add(name);
                  subscriptions.forEach(Subscription::cancel);
                }));
      }
      for (int tick = 0; tick < 2; tick++) {
        world.signals(Bell.class).broadcast(new Bell());
        world.tick(0);
      }
      assertThat(calls).containsExactly("first");
    }
  }
}
