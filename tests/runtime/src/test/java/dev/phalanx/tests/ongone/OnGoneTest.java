package dev.phalanx.tests.ongone;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OnGoneTest {
  private final World world = GameSchema.builder().threads(1).build();
  private final List<String> log = world.subsystem(Log.class).lines;

  // An index that is first built later finds the dead handles by itself, and would hide a missed
  // one.
  @BeforeEach
  void buildIndexes() {
    world.flush();
  }

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void aDestroyTellsOfChildrenThenHoldersBreadthFirstAndOfSurvivorsLast() {
    long hunter = world.spawn(new Name("hunter"));
    long wheel = world.spawn(new Name("wheel"));
    long axle = world.spawn(new Name("axle"));
    long gunner = world.spawn(new Name("gunner"));
    long tank = world.spawn(new Name("tank"));
    long driver = world.spawn(new Name("driver"), ChildOf.parent(tank));
    world.spawn(new Name("hat"), new Admires(tank), ChildOf.parent(driver));
    world.setParent(gunner, tank);
    world.add(axle, new PartOf(tank));
    world.add(wheel, new PartOf(tank));
    world.add(hunter, new Hunts(tank));
    world.add(hunter, new Admires(axle));

    world.destroy(tank);

    assertThat(log)
        .containsExactly(
            "tank dies",
            "driver dies",
            "gunner dies",
            "wheel dies",
            "axle dies",
            "hat dies admiring",
            "hunter loses dead prey and has no idol")
        .inOrder();
    assertThat(world.count()).isEqualTo(1);
  }

  @Test
  void destroyAllTakesLinkedMatchesFirstAndClearsLast() {
    world.spawn(new Name("loner"), Doomed.class);
    long tank = world.spawn(new Name("tank"), Doomed.class);
    world.spawn(new Name("wheel"), new PartOf(tank));
    world.spawn(new Name("hunter"), new Hunts(tank));

    world.destroyAll(CondemnedQuery.of(world));

    assertThat(log)
        .containsExactly("tank dies", "wheel dies", "loner dies", "hunter loses dead prey")
        .inOrder();
  }

  @Test
  void aHandleThatAFailedSpawnStoredIsGoneByTheNextFlush() {
    long hunter = world.spawn(Hunts.class);
    assertThrows(
        RuntimeException.class,
        () ->
            world.spawnMany(
                Template.builder().with(Doomed.class).build(),
                1,
                (prey, i) -> {
                  world.set(hunter, new Hunts(prey));
                  throw new IllegalStateException();
                }));
    world.flush();
    assertThat(world.has(hunter, Hunts.class)).isFalse();
  }

  @Test
  void anEntityMayNameItself() {
    long snake = world.spawn(new Name("snake"));
    world.add(snake, new PartOf(snake));
    world.add(snake, new Hunts(snake));

    world.destroy(snake);

    assertThat(log).containsExactly("snake dies", "snake loses living prey").inOrder();
  }

  @Test
  void aHandleThatACommandStoresAfterTheDestroyIsTreatedInThatFlush() {
    long deer = world.spawn(Doomed.class);
    long wolf = world.spawn(new Name("wolf"));

    world.commands().destroy(deer);
    world.commands().add(wolf, new Hunts(deer));
    world.commands().add(wolf, new Admires(deer));
    world.commands().spawn(new Name("antler"), new PartOf(deer));
    world.flush();

    assertThat(log)
        .containsExactly("antler dies", "wolf loses dead prey and has no idol")
        .inOrder();
    assertThat(world.count()).isEqualTo(1);
    assertThat(world.droppedCommands()).isEqualTo(0);
  }

  @Test
  void aDeadHandleThatARefStoresIsTreatedAtTheNextFlush() {
    long deer = deadHandle();
    world.spawn(new Name("tick"), PartOf.class, new Hunts(deer));

    world.run(Latching.class, 1);

    assertThat(log).containsExactly("tick dies", "tick loses dead prey").inOrder();
  }

  @Test
  void aDeadHandleThatIsReplacedBeforeTheFlushDoesNoHarm() {
    long wheel = world.spawn(PartOf.class);
    PartOfLookup.Writable parts = PartOfLookup.Writable.of(world);

    parts.setWhole(wheel, deadHandle());
    parts.setWhole(wheel, world.spawn(Doomed.class));
    world.flush();

    assertThat(world.isAlive(wheel)).isTrue();
  }

  @Test
  void aHandleThatIsReservedAndBuiltInTheSameFlushIsNotDead() {
    world.run(Assembly.class, 1);

    assertThat(world.count(Name.class)).isEqualTo(1);
    assertThat(log).containsExactly("spare dies");
  }

  @Test
  void aSnapshotKeepsADeadHandleWaitingForItsFlush() {
    long wheel = world.spawn(PartOf.class);
    PartOfLookup.Writable.of(world).setWhole(wheel, deadHandle());

    try (World other = GameSchema.builder().build()) {
      other.restore(throughBytes(world.snapshot()));
      assertThat(other.isAlive(wheel)).isTrue();
      other.flush();
      assertThat(other.isAlive(wheel)).isFalse();
    }
  }

  @Test
  void aDeadHandleThatAnObserverOfItsRemovalPassesOnIsTreatedToo() {
    long deer = world.spawn(Doomed.class);
    long heir = world.spawn(Hunts.class);
    world.spawn(new Hunts(deer), new Feud(heir));

    world.destroy(deer);
    world.flush();

    assertThat(world.count(Hunts.class)).isEqualTo(0);
  }

  @Test
  void anObserverThatAlwaysPutsADeadHandleBackIsStopped() {
    long deer = world.spawn(Doomed.class);
    world.spawn(new Hunts(deer), Stubborn.class);

    world.commands().destroy(deer);

    assertRefused(IllegalStateException.class, world::flush, "persist");
  }

  private long deadHandle() {
    long entity = world.spawn(Doomed.class);
    world.destroy(entity);
    return entity;
  }
}
