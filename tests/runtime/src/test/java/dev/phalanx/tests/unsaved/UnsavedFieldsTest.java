package dev.phalanx.tests.unsaved;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Subsystem
class Clock {}

@Subsystem
class Luck extends Random {
  private static final long serialVersionUID = 1;
}

record Roster(List<String> names) {}

class Base {
  int turns;
}

@Processor
class Careless extends Base {
  static int made;

  final int limit = 3;
  final Clock clock = new Clock();
  final Roster roster = new Roster(new ArrayList<>());
  final int[] counts = new int[2];

  @SuppressWarnings("HidingField")
  int turns;

  Object thing;
  private int secret;

  @Execute
  void run() {
    counts[0] = ++secret;
  }
}

class UnsavedFieldsTest {
  @Test
  void theWorldRunsButHashesAndSnapshotsNameEveryFieldThatTheyWouldMiss() {
    try (World world = GameSchema.builder().build()) {
      world.tick(1);
      for (Runnable call : List.<Runnable>of(world::hash, world::snapshot)) {
        List<String> lines =
            assertThrows(IllegalStateException.class, call::run).getMessage().lines().toList();
        assertThat(lines.subList(1, lines.size() - 1))
            .containsExactly(
                "  Luck inherits the fields of Random",
                "  Careless.counts is final, but its int[] can change",
                "  Careless.roster is final, but its Roster can change",
                "  Careless.secret is private",
                "  Base.turns is hidden by a field of the same name",
                "  Careless.thing needs a codec for Object");
        assertThat(lines.get(lines.size() - 1)).containsMatch("codec.*Lifecycle.save.*@Transient");
      }
    }
  }
}
