package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.internal.image.Image;
import dev.phalanx.tests.snapshot.fair.Fair;
import dev.phalanx.tests.snapshot.fair.Fair.Balloon;
import dev.phalanx.tests.snapshot.fair.Fair.Stall;
import dev.phalanx.tests.snapshot.fair.Fair.Ticket;
import dev.phalanx.tests.snapshot.fair.Fair.Visited;
import dev.phalanx.tests.snapshot.town.Town;
import dev.phalanx.tests.storage.Checks;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChangeMarksTest {
  private static final Template STALL = Template.builder().with(Stall.class).build();

  private final World world = Fair.empty();
  private final World other = Fair.empty();
  // Three chunks, of which the first archetype's last ends within a word.
  private final long[] stalls = world.spawnMany(STALL, 4096 + 70);
  private final long[] ticketed =
      world.spawnMany(
          Template.builder().parent(STALL).with(Balloon.class).with(Ticket.class).build(), 5);

  @AfterEach
  void close() {
    Checks.assertWhole(other);
    world.close();
    other.close();
  }

  private static Visited tick(World world) {
    Visited visited = world.subsystem(Visited.class);
    List.of(visited.stalls, visited.tickets, visited.branches).forEach(List::clear);
    world.tick(1);
    return visited;
  }

  @Test
  void aRestoredWorldVisitsJustTheEntitiesThatWereDue() {
    tick(world);
    long unchanged = world.hash();
    List<Long> written = List.of(stalls[63], stalls[4096], stalls[4165], ticketed[1]);
    written.forEach(stall -> world.set(stall, new Stall(0)));
    world.set(ticketed[3], world.get(ticketed[3], Ticket.class));
    assertThat(world.hash()).isEqualTo(unchanged);

    other.restore(throughBytes(world.snapshot()));

    Visited visited = tick(other);
    assertThat(visited.stalls).isEqualTo(written);
    assertThat(visited.tickets).containsExactly(ticketed[3]);
    assertThat(tick(other).stalls).isEmpty();
  }

  @Test
  void aRollbackBringsBackMarksThatWereSeenAndForgetsLaterOnes() {
    tick(world);
    world.set(stalls[1], new Stall(1));
    Snapshot saved = world.snapshot();
    tick(world);
    world.set(stalls[2], new Stall(1));

    world.restore(saved);

    assertThat(tick(world).stalls).containsExactly(stalls[1]);
  }

  @Test
  void anEntityThatComesToMatchBeforeOrAfterTheSaveIsVisited() {
    world.add(new long[] {stalls[1], stalls[2], stalls[3]}, Town.Selected.class);
    tick(world);
    world.remove(stalls[1], Town.Selected.class);

    other.restore(throughBytes(world.snapshot()));
    other.remove(stalls[2], Town.Selected.class);
    other.add(stalls[9], Ticket.class);

    Visited visited = tick(other);
    assertThat(visited.stalls).containsExactly(stalls[1], stalls[2]);
    assertThat(visited.tickets).containsExactly(stalls[9]);
  }

  @Test
  void aChangeOfAParentOrALinkGoesDownTheRestoredTree() {
    world.setParent(ticketed[0], stalls[0]);
    world.setParent(stalls[4100], ticketed[0]);
    world.setParent(stalls[6], stalls[5]);
    world.setParent(stalls[8], stalls[7]);
    world.setParent(stalls[11], stalls[10]);
    tick(world);
    world.set(stalls[0], new Stall(1));
    world.setParent(stalls[6], Entities.NONE);
    world.remove(stalls[7], Stall.class);

    other.restore(throughBytes(world.snapshot()));

    List<Long> due = List.of(stalls[0], ticketed[0], stalls[4100], stalls[6], stalls[8]);
    assertThat(tick(other).branches).containsExactlyElementsIn(due);
    assertThat(tick(world).branches).containsExactlyElementsIn(due);
  }

  @Test
  void aMarkOfFormat1StandsForAWholeChunkEvenInAFileThatWasWrittenAgain() {
    tick(world);
    Image image = (Image) world.snapshot();
    image.renames = null;
    image.marks.replaceAll((method, marks) -> new long[] {0b010});

    other.restore(throughBytes(image));

    Visited visited = tick(other);
    assertThat(visited.stalls).isEqualTo(Arrays.stream(stalls).skip(4096).boxed().toList());
    assertThat(visited.tickets).isEmpty();
    // Such marks know nothing of parents.
    assertThat(visited.branches).hasSize(world.count());
  }
}
