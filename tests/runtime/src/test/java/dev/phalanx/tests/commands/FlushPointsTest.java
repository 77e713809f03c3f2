package dev.phalanx.tests.commands;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Commands;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** When commands are applied. Each processor counts the entities, then spawns one with its name. */
class FlushPointsTest extends GameTestBase {
  @Query
  interface Notes {
    NoteView note();
  }

  @Group(autoRegister = false)
  interface Relay {}

  @Processor(group = Relay.class, before = Barrier.class)
  static class First {
    @Execute
    void one(FlushPointsTest_NotesQuery notes, Commands commands) {
      commands.spawn(new Note("one saw " + notes.count()));
    }

    @Execute
    void two(FlushPointsTest_NotesQuery notes, Commands commands) {
      commands.spawn(new Note("two saw " + notes.count()));
    }
  }

  @Processor(group = Relay.class, flushAfter = true)
  static class Barrier {
    @Execute
    void run(FlushPointsTest_NotesQuery notes, Commands commands) {
      commands.spawn(new Note("barrier saw " + notes.count()));
    }
  }

  @Processor(group = Relay.class, after = Barrier.class)
  static class Behind {
    @Execute
    void run(FlushPointsTest_NotesQuery notes, Commands commands) {
      commands.spawn(new Note("behind saw " + notes.count()));
    }
  }

  @Test
  void commandsGoByScheduleThenMethodAndABarrierAppliesThem() {
    commands.spawn(new Note("outside"));
    world.run(Relay.class, 0);

    List<String> notes = new ArrayList<>();
    FlushPointsTest_NotesQuery.of(world).forEach(row -> notes.add(row.note().text()));
    assertThat(notes)
        .containsExactly("outside", "one saw 0", "two saw 0", "barrier saw 0", "behind saw 4")
        .inOrder();
  }

  @Test
  void eachPhaseEndsWithAFlush() {
    List<Integer> counts = new ArrayList<>();
    for (Phase phase : Phase.values()) {
      world.onPhaseStart(phase, () -> commands.spawn(Serial.class));
      world.onPhaseEnd(phase, () -> counts.add(world.count()));
    }
    world.tick(1);

    assertThat(counts).containsExactly(1, 2, 3, 4, 5, 6).inOrder();
  }
}
