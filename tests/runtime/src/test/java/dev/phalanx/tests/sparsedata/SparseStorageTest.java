package dev.phalanx.tests.sparsedata;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.tests.storage.Footprint;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Position(float x) {}

/** Takes 64 bytes. */
@Fragment(sparse = true)
record Curse(long a, long b, long c, long d, long e, long f, long g, long h) {}

@Fragment(sparse = true)
record Cargo(Object load) {}

@Query
interface Placed {
  PositionView position();
}

class SparseStorageTest {
  private static final int CROWD = 400_000;
  private static final Template PLACED = Template.builder().with(Position.class).build();

  private final World world = GameSchema.builder().threads(1).build();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void noPathOfAddingOrRemovingMovesARow() {
    long[] entities = world.spawnMany(PLACED, 5000);
    PlacedQuery placed = PlacedQuery.of(world);
    long[] some = Arrays.copyOfRange(entities, 100, 4500);
    List<Runnable> changes =
        List.of(
            () -> world.add(entities[0], Curse.class),
            () -> world.add(some, new Cargo("salt")),
            () -> world.commands().add(entities[1], Template.builder().with(Curse.class).build()),
            () -> world.addAll(placed, Curse.class),
            () -> world.remove(entities[0], Curse.class),
            () -> world.remove(some, Curse.class),
            () -> world.commands().remove(entities[100], Cargo.class),
            () -> world.removeAll(placed, Cargo.class));

    for (Runnable change : changes) {
      int before = world.count(Curse.class) + world.count(Cargo.class);
      change.run();
      world.flush();

      assertThat(world.count(Curse.class) + world.count(Cargo.class)).isNotEqualTo(before);
      assertThat(placed.entities()).isEqualTo(entities);
    }
    assertWhole(world);
  }

  @Test
  void memoryFollowsTheHoldersAndComesBackAfterASpike() {
    long[] entities = world.spawnMany(PLACED, CROWD);
    long bare = Footprint.liveHeap();

    for (int i = 0; i < CROWD; i += 4000) {
      world.add(entities[i], Curse.class);
    }
    assertWithMessage("a holder in each chunk")
        .that(Footprint.liveHeap() - bare)
        .isLessThan(2L * CROWD);

    world.add(entities, Curse.class);
    assertWithMessage("the spike").that(Footprint.liveHeap() - bare).isGreaterThan(60L * CROWD);

    world.remove(Arrays.copyOf(entities, CROWD - 100), Curse.class);
    for (int tick = 0; tick < 1000; tick++) {
      world.tick(1);
    }
    assertWithMessage("after it").that(Footprint.liveHeap() - bare).isLessThan(2L * CROWD);
    assertThat(world.has(entities[CROWD - 1], Curse.class)).isTrue();
  }

  @Test
  void anObjectIsLetGoWithItsFragmentOrItsEntity() {
    long[] entities = world.spawnMany(PLACED, 3);
    List<WeakReference<Object>> loads = LongStream.of(entities).mapToObj(this::load).toList();

    world.remove(entities[0], Cargo.class);
    world.destroy(entities[2]);
    System.gc();

    assertThat(loads.stream().map(load -> load.get() != null).toList())
        .containsExactly(false, true, false)
        .inOrder();
  }

  private WeakReference<Object> load(long entity) {
    Object load = new Object();
    world.add(entity, new Cargo(load));
    return new WeakReference<>(load);
  }
}
