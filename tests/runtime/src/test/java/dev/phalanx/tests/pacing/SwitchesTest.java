package dev.phalanx.tests.pacing;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.inspect.ProcessorInfo;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SwitchesTest {
  private final World world =
      GameSchema.builder()
          .only(First.class, Second.class, Listening.class, Autosaving.class, DebugView.class)
          .build();
  private final Log log = world.subsystem(Log.class);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void eitherOfTwoFusedProcessorsGoesOffAlone() {
    assertThat(info(Second.class).isFused()).isTrue();
    long[] all = world.spawnMany(Template.builder().with(Count.class).build(), 10_000);

    world.setEnabled(First.class, false);
    world.tick(0);
    world.setEnabled(First.class, true);
    world.setEnabled(Second.class, false);
    world.tick(0);
    world.tick(0);

    assertThat(Arrays.stream(all).mapToObj(one -> world.get(one, Count.class)).distinct().toList())
        .containsExactly(new Count(2, 1));
  }

  @Test
  void aWatcherCatchesUpOnWhatChangedWhileItWasOff() {
    try (World watched = GameSchema.builder().only(Watching.class).build()) {
      long entity = watched.spawn(new Count(1, 0));
      watched.spawn(new Count(2, 0));
      watched.run(Watching.class, 0);
      Log seen = watched.subsystem(Log.class);
      seen.take();

      watched.setEnabled(Watching.class, false);
      watched.set(entity, new Count(3, 0));
      watched.run(Watching.class, 0);
      assertThat(seen.take()).isEmpty();
      watched.setEnabled(Watching.class, true);
      watched.run(Watching.class, 0);

      assertThat(seen.take()).containsExactly("saw 3");
    }
  }

  @Test
  void aGroupsSwitchLeavesThoseOfItsMembersAsTheyWere() {
    long entity = world.spawn(Count.class);
    world.setEnabled(Second.class, false);
    world.setEnabled(Rules.class, false);
    world.tick(0);
    assertThat(world.isEnabled(First.class)).isTrue();
    assertThat(info(First.class).isEnabled()).isFalse();
    assertThat(world.inspect().report()).contains("Switched off: First, Second");

    world.setEnabled(Rules.class, true);
    world.tick(0);

    assertThat(world.get(entity, Count.class)).isEqualTo(new Count(1, 0));
    assertThat(world.isEnabled(Second.class)).isFalse();
  }

  @Test
  void observersRunAndWaitingSignalsStayButNoMoreAreKept() {
    world.signals(Ping.class).broadcast(new Ping(1));
    world.setEnabled(Listening.class, false);
    world.signals(Ping.class).broadcast(new Ping(2));
    world.spawn(Count.class);
    world.tick(0);
    assertThat(log.take()).containsExactly("added");

    world.setEnabled(Listening.class, true);
    world.signals(Ping.class).broadcast(new Ping(3));
    world.tick(0);

    assertThat(log.take()).containsExactly("ping 1", "ping 3").inOrder();
  }

  @Test
  void aCommandSwitchesAtItsFlushAndAHandRunProcessorCanBeOffToo() {
    world.commands().setEnabled(Autosaving.class, false);
    assertThat(world.isEnabled(Autosaving.class)).isTrue();
    world.flush();
    world.run(Autosaving.class, 1);
    assertThat(log.take()).isEmpty();

    world.setEnabled(Autosaving.class, true);
    world.run(Autosaving.class, 1);

    assertThat(world.isEnabled(Rules.class)).isFalse();
  }

  @Test
  void switchesAreSavedUnlessTheyAreOfPresentation() {
    Snapshot allOn = throughBytes(world.snapshot());
    world.setEnabled(DebugView.class, false);
    assertThat(world.hash()).isEqualTo(allOn.hash());
    world.setEnabled(Rules.class, false);
    Snapshot paused = throughBytes(world.snapshot());
    assertThat(paused.hash()).isNotEqualTo(allOn.hash());
    assertThat(paused.firstDifference(allOn).orElseThrow().toString()).contains("Rules.(switch)");

    world.restore(allOn);
    assertThat(world.isEnabled(Rules.class)).isTrue();
    assertThat(world.isEnabled(DebugView.class)).isFalse();
    world.restore(paused);
    assertThat(info(First.class).isEnabled()).isFalse();
  }

  @Test
  void onlyAProcessorOrGroupHasASwitch() {
    assertRefused(
        IllegalArgumentException.class,
        () -> world.setEnabled(Count.class, false),
        "Count is not a processor or group");
    assertRefused(
        IllegalArgumentException.class,
        () -> world.commands().setEnabled(Log.class, false),
        "Log is not a processor or group");
    assertRefused(
        IllegalArgumentException.class,
        () -> GameSchema.builder().only(Count.class),
        "Count is not a processor or group");
  }

  @Test
  void onlyBuildsJustThoseProcessorsAndTheirSubsystems() {
    assertThat(world.subsystem(Window.class).isOpen).isTrue();
    try (World rules = GameSchema.builder().only(Rules.class).build()) {
      long entity = rules.spawn(Count.class);
      rules.tick(0.25f);

      assertThat(rules.get(entity, Count.class)).isEqualTo(new Count(1, 1));
      assertThat(rules.subsystem(Log.class).lines).containsExactly("accelerate 0.25");
      assertRefused(
          IllegalArgumentException.class,
          () -> rules.subsystem(Window.class),
          "only(..)",
          "subsystem(Window.class");
    }
  }

  private ProcessorInfo info(Class<?> processor) {
    return world.inspect().graphs().stream()
        .flatMap(graph -> graph.processors().stream())
        .filter(one -> one.javaType() == processor)
        .findFirst()
        .orElseThrow();
  }
}
