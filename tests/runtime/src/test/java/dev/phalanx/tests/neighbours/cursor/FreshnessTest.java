package dev.phalanx.tests.neighbours.cursor;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.world.WorldImpl;
import dev.phalanx.tests.storage.Footprint;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An index follows every way of writing, and is kept for as long as nothing reaches it. */
class FreshnessTest {
  private final World world = GameSchema.builder().threads(1).build();
  private final long thing = world.spawn(new Position(0, 0), new Heat(1), new Burn(1));
  private final ThingsQuery.Near near = ThingsQuery.near(world);

  @AfterEach
  void close() {
    world.close();
  }

  @ParameterizedTest
  @ValueSource(
      classes = {ByRef.class, ByFusedLoop.class, ByLookup.class, ByQuery.class, ByCommand.class})
  void aProcessorsWrite(Class<?> writer) {
    assertWarms(() -> world.run(writer, 0));
  }

  @Test
  void aReceiversWrite() {
    world.signals(Nudge.class).send(thing, new Nudge());
    assertWarms(() -> world.run(ByReceiver.class, 0));
  }

  @Test
  void anObserversWrite() {
    assertWarms(() -> world.add(thing, Lit.class));
  }

  @Test
  void aWriteBeforeAThrow() {
    assertWarms(() -> assertThrows(ProcessorException.class, () -> world.run(ByThrowing.class, 0)));
  }

  @Test
  void aDirectSet() {
    assertWarms(() -> world.set(thing, new Heat(9)));
  }

  @Test
  void aDirectLookup() {
    assertWarms(() -> HeatLookup.Writable.of(world).setValue(thing, 9));
  }

  @Test
  void aDirectQueryThatAlsoSearches() {
    assertWarms(
        () ->
            ThingsQuery.of(world)
                .forEach(
                    row -> {
                      near.within(0, 0, 1);
                      row.heat().setValue(9);
                    }));
  }

  @Test
  void aRestore() {
    world.set(thing, new Heat(9));
    Snapshot warm = world.snapshot();
    world.set(thing, new Heat(1));
    assertWarms(() -> world.restore(warm));
  }

  @Test
  void aSparseValueThatIsWrittenLostAndGained() {
    assertThat(burn()).isEqualTo(1);
    BurnLookup.Writable.of(world).setLeft(thing, 2);
    assertThat(burn()).isEqualTo(2);
    world.add(thing, new Burn(3));
    assertThat(burn()).isEqualTo(3);
    world.remove(thing, Burn.class);
    assertThat(burn()).isEqualTo(-1);
    world.add(thing, new Burn(4));
    assertThat(burn()).isEqualTo(4);
  }

  @Test
  void anIndexIsKeptWhileOnlyOtherEntitiesAndTypesChange() {
    long ghost = world.spawn(new Position(0, 0), new Heat(1), Ghost.class);
    assertThat(heat()).isEqualTo(1);
    // A write behind the world's back shows only if the index is built again.
    Storage storage = ((WorldImpl) world).storage();
    storage
        .chunks
        .at(storage.entities.place(thing))
        .column(storage.types.of(Heat.class))
        .write(0, new Heat(9));

    world.run(GhostsByRef.class, 0);
    world.run(ByReceiver.class, 0);
    world.set(ghost, new Position(1, 1));
    HeatLookup.Writable.of(world).setValue(ghost, 5);
    world.add(thing, new Spark(0, 0));
    world.destroy(ghost);
    for (int i = 0; i < 40; i++) {
      world.tick(1);
    }
    assertThat(heat()).isEqualTo(1);

    world.set(thing, new Position(0, 0));
    assertThat(heat()).isEqualTo(9);
  }

  @Test
  void anIdleIndexLetsGoOfTheObjectsOfTheDead() {

    world.add(thing, Bag.class);
    BagLookup.Writable.of(world).setItems(thing, List.of(new long[4_000_000]));
    world.subsystem(Script.class).action = cursor -> cursor.within(0, 0, 1);
    world.run(Scripted.class, 0);
    world.destroy(thing);
    long before = Footprint.liveHeap();
    for (int i = 0; i < 40; i++) {
      world.tick(1);
    }
    assertThat(before - Footprint.liveHeap()).isGreaterThan(25_000_000);
  }

  private void assertWarms(Runnable write) {
    assertThat(heat()).isEqualTo(1);
    write.run();
    assertThat(heat()).isEqualTo(9);
  }

  /** Returns the heat as a method sees it. */
  private int heat() {
    int[] seen = {0};
    world.subsystem(Script.class).action =
        cursor -> {
          for (cursor.within(0, 0, 1); cursor.next(); ) {
            seen[0] += cursor.heat().value();
          }
        };
    world.run(Scripted.class, 0);
    return seen[0];
  }

  private int burn() {
    int[] seen = {0};
    world.subsystem(Script.class).action =
        cursor -> {
          for (cursor.within(0, 0, 1); cursor.next(); ) {
            BurnView burn = cursor.burn();
            seen[0] += burn == null ? -1 : burn.left();
          }
        };
    world.run(Scripted.class, 0);
    return seen[0];
  }
}
