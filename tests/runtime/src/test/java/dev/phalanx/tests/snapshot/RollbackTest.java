package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.world.WorldImpl;
import dev.phalanx.tests.snapshot.town.Town;
import dev.phalanx.tests.snapshot.town.Town.Bag;
import dev.phalanx.tests.snapshot.town.Town.Bell;
import dev.phalanx.tests.snapshot.town.Town.Body;
import dev.phalanx.tests.snapshot.town.Town.Ledger;
import dev.phalanx.tests.snapshot.town.Town.Mayor;
import dev.phalanx.tests.snapshot.town.Town.Odds;
import dev.phalanx.tests.snapshot.town.Town.Purse;
import dev.phalanx.tests.snapshot.town.Town.Selected;
import dev.phalanx.tests.snapshot.town.Town.Sprite;
import dev.phalanx.tests.snapshot.town.TownSchema;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RollbackTest {
  private final World world = Town.settled(9000);

  @AfterEach
  void close() {
    world.close();
  }

  private static List<Long> future(World world) {
    List<Long> seen = new ArrayList<>();
    for (int tick = 0; tick < 6; tick++) {
      Town.run(world, 1);
      seen.add(world.spawn(Odds.class));
      seen.add(world.hash());
    }
    StorageCheck.verify(((WorldImpl) world).storage());
    return seen;
  }

  @Test
  void oneSnapshotRestoresManyTimesIntoUsedAndFreshWorlds() throws IOException {
    Snapshot snapshot = world.snapshot();
    assertThat(snapshot.hash()).isEqualTo(world.hash());
    List<Long> expected = future(world);
    for (int round = 0; round < 2; round++) {
      world.destroy(Town.MAYOR);
      world.spawnMany(Template.builder().with(Bag.class).with(Selected.class).build(), 20_000);
      world.commands().spawn(Mayor.class);
      world.restore(snapshot);
      assertThat(future(world)).isEqualTo(expected);
    }
    for (Snapshot source : List.of(snapshot, SnapshotBytes.throughFile(snapshot))) {
      try (World fresh = Town.empty()) {
        fresh.restore(source);
        assertThat(future(fresh)).isEqualTo(expected);
      }
    }
  }

  @Test
  void snapshotIntoReusesItsBuffersAndRestoreItsChunks() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    world.spawnMany(Template.builder().with(Odds.class).with(Body.class).build(), 400_000);
    Snapshot snapshot = world.snapshot();
    world.restore(snapshot);
    Town.run(world, 1);
    world.snapshotInto(snapshot);

    long before = threads.getCurrentThreadAllocatedBytes();
    world.snapshotInto(snapshot);
    world.restore(snapshot);

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(400_000L);
    assertThat(snapshot.hash()).isEqualTo(world.hash());
    assertThat(world.clock().index()).isEqualTo(6);
  }

  @Test
  void transientAndPresentationValuesAreNotHashedAndGoBackToDefaults() {
    long hash = world.hash();
    Bag bag = world.get(Town.MAYOR, Bag.class);
    bag.cache = 1234;
    world.set(Town.MAYOR, bag);
    world.set(Town.MAYOR, new Sprite(9));
    world.subscribe(Bell.class, (entity, bell) -> {});
    assertThat(world.hash()).isEqualTo(hash);

    world.restore(world.snapshot());

    assertThat(world.get(Town.MAYOR, Bag.class).cache).isEqualTo(7);
    assertThat(world.get(Town.MAYOR, Sprite.class)).isEqualTo(new Sprite(0));
  }

  @Test
  void objectsAreCopiedThroughTheirCodec() {
    Snapshot snapshot = world.snapshot();
    for (int round = 0; round < 2; round++) {
      world.get(Town.MAYOR, Bag.class).items.add("later");
      assertThat(world.hash()).isNotEqualTo(snapshot.hash());
      world.restore(snapshot);
      assertThat(world.get(Town.MAYOR, Bag.class).items).containsExactly("key");
    }
  }

  @Test
  void aMutableSharedValueKeepsItsIdentityOnlyInItsOwnWorld() {
    Purse purse = world.get(Town.MAYOR, Purse.class);
    Snapshot snapshot = world.snapshot();
    Town.run(world, 3);
    try (World other = Town.empty()) {
      other.restore(snapshot);
      assertThat(other.get(Town.MAYOR, Purse.class).coins).isEqualTo(15);
      assertThat(purse.coins).isEqualTo(18);
    }
    world.restore(snapshot);
    assertThat(world.get(Town.MAYOR, Purse.class)).isSameInstanceAs(purse);
    assertThat(world.get(world.spawn(Purse.class), Purse.class)).isSameInstanceAs(purse);
    assertThat(purse.coins).isEqualTo(15);
  }

  @Test
  void lifecycleCallsSurroundTheRestore() {
    try (World small = Town.empty()) {
      Snapshot snapshot = small.snapshot();
      small.spawn(Odds.class);
      small.restore(snapshot);
      assertThat(small.subsystem(Ledger.class).calls)
          .containsExactly("before 1", "load", "after 0")
          .inOrder();
    }
  }

  @Test
  void aLoadThatFailsLeavesTheWorldAsItWas() {
    Snapshot snapshot = world.snapshot();
    Town.run(world, 2);
    long hash = world.hash();
    world.subsystem(Ledger.class).refuseNextLoad = true;

    assertThat(assertThrows(IllegalArgumentException.class, () -> world.restore(snapshot)))
        .hasMessageThat()
        .contains("Town.Ledger.load failed");

    assertThat(world.hash()).isEqualTo(hash);
    assertThat(world.subsystem(Ledger.class).calls).contains("after " + world.count());
  }

  @Test
  void aMissingCodecIsNamedByHashSnapshotAndRestore() {
    try (World bare = TownSchema.builder().build()) {
      Snapshot reused = bare.snapshot();
      long entity = bare.spawn(Town.Note.class);
      for (Runnable call : List.<Runnable>of(bare::hash, () -> bare.snapshotInto(reused))) {
        assertThat(assertThrows(IllegalStateException.class, call::run))
            .hasMessageThat()
            .containsMatch("Note.text holds StringBuilder.*codec.*@Transient");
      }
      assertThat(assertThrows(IllegalArgumentException.class, () -> bare.restore(world.snapshot())))
          .hasMessageThat()
          .contains("Bag.items: a codec saved it");
      assertThat(assertThrows(IllegalStateException.class, () -> bare.restore(reused)))
          .hasMessageThat()
          .contains("snapshotInto failed");
      assertThat(bare.has(entity, Town.Note.class)).isTrue();
    }
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> TownSchema.builder().codec(Bag.class, "item", Town.ITEMS)))
        .hasMessageThat()
        .contains("[items]");
  }

  @Test
  void snapshotsAreRefusedWhileCommandsArePendingAndDuringATick() {
    world.commands().destroy(Town.MAYOR);
    assertThat(assertThrows(IllegalStateException.class, world::snapshot))
        .hasMessageThat()
        .contains("flush()");
    world.flush();
    Snapshot snapshot = world.snapshot();
    world.onPhaseEnd(Phase.FRAME_END, () -> world.restore(snapshot));
    assertThat(assertThrows(ProcessorException.class, () -> world.tick(1)))
        .hasMessageThat()
        .contains("world.restore was called from a hook");
  }
}
