package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.world.WorldImpl;
import dev.phalanx.tests.snapshot.after.After;
import dev.phalanx.tests.snapshot.after.AfterSchema;
import dev.phalanx.tests.snapshot.before.Before;
import dev.phalanx.tests.snapshot.before.BeforeSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MigrationTest {
  private final World old = BeforeSchema.builder().build();
  private final After.Officers officers = new After.Officers();
  private final World world = AfterSchema.builder().processor(officers).build();

  @AfterEach
  void close() {
    StorageCheck.verify(((WorldImpl) world).storage());
    old.close();
    world.close();
  }

  private Snapshot save() throws IOException {
    return SnapshotBytes.throughFile(old.snapshot());
  }

  @Test
  void fieldsAndConstantsAreMatchedByNameWidenedAndDefaulted() throws IOException {
    long first =
        old.spawn(
            new Before.Soldier((short) 12, Before.Rank.PRIVATE, 0.1f, 900, "Red"),
            new Before.Banner(3));
    long second = old.spawn(new Before.Soldier((short) -1, Before.Rank.CAPTAIN, 2, 0, null));
    long third = old.spawn(Before.Soldier.class);

    world.restore(save());

    After.Soldier soldier = world.get(first, After.Soldier.class);
    assertThat(
            List.of(
                soldier.morale,
                soldier.speed,
                soldier.rank,
                soldier.health,
                soldier.score,
                soldier.nick))
        .isEqualTo(List.of(50, (double) 0.1f, After.Rank.RECRUIT, 12L, 900f, "none"));
    assertThat(world.get(first, After.Banner.class)).isEqualTo(new After.Banner(3, false));
    assertThat(world.get(second, After.Soldier.class).rank).isEqualTo(After.Rank.CAPTAIN);
    assertThat(world.get(second, After.Soldier.class).health).isEqualTo(-1);
    assertThat(world.get(third, After.Soldier.class).rank).isNull();
  }

  @Test
  void stateAndWaitingSignalsFollowARenamedProcessor() throws IOException {
    old.signals(Before.Command.class).broadcast(new Before.Command(4));
    old.signals(Before.Command.class).sendAfter(Entities.NONE, new Before.Command(5), 1);

    world.restore(save());
    world.tick(1);

    assertThat(officers.seen)
        .containsExactly(31, new After.Command(null, 4), new After.Command(null, 5))
        .inOrder();
  }

  @Test
  void tagsMayBecomeSparseAndBackWhileADroppedTypeMergesArchetypes() throws IOException {
    List<Long> entities = new ArrayList<>();
    for (int i = 0; i < 20_000; i++) {
      long entity = old.spawn(new Before.Soldier((short) i, null, 0, 0, null));
      entities.add(entity);
      old.add(entity, i % 3 == 0 ? Before.Hidden.class : Before.Horse.class);
      if (i % 5 == 0) {
        old.add(entity, Before.Wounded.class);
      }
    }

    world.restore(save(), name -> name.endsWith(".Horse"));

    for (int i = 0; i < entities.size(); i++) {
      assertThat(world.get(entities.get(i), After.Soldier.class).health).isEqualTo(i);
      assertThat(world.has(entities.get(i), After.Hidden.class)).isEqualTo(i % 3 == 0);
      assertThat(world.has(entities.get(i), After.Wounded.class)).isEqualTo(i % 5 == 0);
    }
  }

  @Test
  void dataWithNoPlaceIsRefusedByNameUnlessDropped() throws IOException {
    long entity =
        old.spawn(
            new Before.Soldier((short) 1, Before.Rank.BUGLER, 0, 16_777_217, ""),
            new Before.Supplies(1, 2, 3),
            new Before.Horse(4));
    old.signals(Before.Note.class).broadcast(new Before.Note());
    Snapshot save = save();
    world.spawn(new After.Supplies(7, 8, 9));
    long hash = world.hash();
    List<String> lost =
        Stream.of(
                "Horse",
                "Soldier.rank.BUGLER",
                "Soldier.score",
                "Supplies.water",
                "Supplies.salt",
                "Scribe.note")
            .map(name -> After.OLD + name)
            .toList();

    String message =
        assertThrows(IllegalArgumentException.class, () -> world.restore(save)).getMessage();
    lost.forEach(name -> assertThat(message).contains("  " + name + ": "));
    assertThat(message).contains("@Renamed");
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> world.restore(save, name -> !name.endsWith("salt"))))
        .hasMessageThat()
        .doesNotContain("Horse");
    assertThat(world.hash()).isEqualTo(hash);
    assertThat(officers.seen).isEmpty();

    world.restore(save, lost::contains);
    assertThat(world.get(entity, After.Supplies.class)).isEqualTo(new After.Supplies(0, 2, 0));
    assertThat(world.get(entity, After.Soldier.class).rank).isEqualTo(After.Rank.GENERAL);
  }

  @Test
  void aValueThatItsConstructorNowRefusesChangesNothing() throws IOException {
    old.spawn(new Before.Banner(-1));
    Snapshot save = save();
    long kept = world.spawn(new After.Banner(2, true));

    assertThat(assertThrows(IllegalArgumentException.class, () -> world.restore(save)))
        .hasMessageThat()
        .containsMatch("After.Banner.*no such colour");

    assertThat(world.get(kept, After.Banner.class)).isEqualTo(new After.Banner(2, true));
  }
}
