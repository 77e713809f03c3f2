package dev.phalanx.tests.collections;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EntityListsTest {
  private final World world = GameSchema.builder().build();
  private final long[] three = world.spawnMany(Template.builder().build(), 3);

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void aListDropsTheDeadOneInTheSameCallUnlessItKeepsThem() {
    long squad =
        world.spawn(
            new Squad(three.clone(), three.clone()),
            new Allies(new long[] {three[1], three[1]}),
            Disabled.class);

    world.destroy(three[1]);

    assertThat(world.get(squad, Squad.class).members()).isEqualTo(new long[] {three[0], three[2]});
    assertThat(world.get(squad, Squad.class).history()).isEqualTo(three);
    assertThat(world.get(squad, Allies.class).members()).isEmpty();
  }

  @Test
  void aHandleThatWasWrittenInPlaceIsDroppedAtTheFlushAndCountsAsAChange() {
    long squad = world.spawn(new Squad(new long[2], null));
    world.spawn(new Squad(null, null));
    world.tick(0);
    world.subsystem(Seen.class).things.clear();
    SquadLookup.of(world).members(squad)[1] = three[0];
    world.setParent(three[0], three[2]);

    world.commands().destroy(three[2]);
    world.flush();
    world.tick(0);

    assertThat(world.get(squad, Squad.class).members()).isEqualTo(new long[] {Entities.NONE});
    assertThat(world.subsystem(Seen.class).things).containsExactly(squad);
  }

  @Test
  void aReservedHandleStaysOnlyIfItIsBuilt() {
    long squad = world.spawn(new Squad(null, three));
    world.run(Recruiting.class, 0);

    long[] members = world.get(squad, Squad.class).members();
    assertThat(members).hasLength(1);
    assertThat(world.has(members[0], Words.class)).isTrue();
  }

  @Test
  void oneThatWasDeadWhenStoredGoesAtTheNextFlushAfterARestoreToo() {
    world.destroy(three[0]);
    long squad = world.spawn(new Squad(three.clone(), null));
    Snapshot saved = world.snapshot();
    for (int round = 0; round < 2; round++) {
      world.flush();
      assertThat(world.get(squad, Squad.class).members())
          .isEqualTo(new long[] {three[1], three[2]});
      world.restore(saved);
    }
  }
}
