package dev.phalanx.tests.neighbours.sorting;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Snapshot;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.tests.storage.Footprint;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Schema
interface Game {}

@Fragment
record Position(float x, float y) {}

@Fragment
record Velocity(float x, float y) {}

@Fragment
record Badge(@Indexed int number, String text) {}

@Fragment(sparse = true)
record Burn(int left) {}

@ChunkFragment
class Tally {
  int count;
}

@Tag
record Roosting() {}

@Query(none = Roosting.class)
@Spatial(value = Position.class, cell = 2)
interface Birds {
  VelocityView velocity();
}

@Query(all = Roosting.class)
@Spatial(value = Position.class, cell = 2)
interface Roost {}

@Subsystem
final class Seen {
  int badges;
}

@Processor
final class Flying {
  // A sum of floats, so that any change in the order of neighbours shows.
  @ForEach(parallel = true, none = Roosting.class)
  void align(PositionView p, VelocityRef v, BirdsQuery.Near near) {
    float x = 0;
    float y = 0;
    for (near.within(p.x(), p.y(), 2); near.next(); ) {
      x += near.velocity().x() - v.x() - near.dx();
      y += near.velocity().y() - v.y() - near.dy();
    }
    v.setX(v.x() + 0.01f * x);
    v.setY(v.y() + 0.01f * y);
  }

  @ForEach(parallel = true)
  void move(PositionRef p, VelocityView v, Tick tick) {
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
  }

  @ForEach(changed = Badge.class)
  void count(@Write Seen seen) {
    seen.badges++;
  }
}

@Processor(presentation = true)
final class Watching {
  @Execute
  void watch(RoostQuery.Near near) {
    near.within(0, 0, 1);
  }
}

@Processor(modes = Mode.SERVER, after = Flying.class)
final class Guarding {
  @Execute
  void guard(GuardedQuery.Near near) {
    near.within(0, 0, 1);
  }
}

@Tag
record Precious() {}

@Query(all = Precious.class)
@Spatial(value = Position.class, cell = 2)
interface Guarded {}

class RowSortingTest {
  private static final int BIRDS = 10_000;
  private static final float SIDE = 140;

  @Test
  void hashesAgreeAtAnyThreadCountAndAcrossARestore() {
    try (World one = flock(GameSchema.builder().threads(1));
        World two = flock(GameSchema.builder().threads(2));
        World eight = flock(GameSchema.builder().threads(8).mode(Mode.SERVER));
        World loaded = GameSchema.builder().threads(2).build()) {
      long[] unsorted = BirdsQuery.of(one).entities();
      for (int step = 0; step < 21; step++) {
        List.of(one, two, eight).forEach(RowSortingTest::churnAndTick);
      }
      Snapshot middle = one.snapshot();
      loaded.restore(middle);
      churnAndTick(two);
      two.restore(middle);
      for (int step = 0; step < 20; step++) {
        List.of(one, two, eight, loaded).forEach(RowSortingTest::churnAndTick);
        assertThat(List.of(two.hash(), eight.hash(), loaded.hash()))
            .isEqualTo(Collections.nCopies(3, one.hash()));
      }
      assertThat(moved(unsorted, BirdsQuery.of(one).entities())).isGreaterThan(BIRDS * 9 / 10);
    }
  }

  @Test
  void rowsComeNearCellOrderALittleAtATime() {
    try (World world = flock(GameSchema.builder())) {
      assertThat(meanRise(world)).isGreaterThan(SIDE / 4.0);
      for (int step = 0; step < 48; step++) {
        long[] before = BirdsQuery.of(world).entities();
        world.tick(0.1f);
        assertThat(moved(before, BirdsQuery.of(world).entities())).isAtMost(BIRDS / 15);
      }
      assertThat(meanRise(world)).isLessThan(3);
    }
  }

  @Test
  void rowsThatStandStillComeToRest() {
    try (World world = flock(GameSchema.builder())) {
      int lateMoves = 0;
      for (int step = 0; step < 164; step++) {
        long[] before = BirdsQuery.of(world).entities();
        world.tick(0);
        lateMoves += step >= 64 && moved(before, BirdsQuery.of(world).entities()) > 0 ? 1 : 0;
      }
      assertThat(lateMoves).isAtMost(5);
    }
  }

  @Test
  void allThatBelongsToARowGoesWithIt() {
    try (World world = flock(GameSchema.builder())) {
      long[] birds = BirdsQuery.of(world).entities();
      world.tick(0);
      for (int step = 0; step < 20; step++) {
        world.add(birds[step], new Burn(step));
        world.set(birds[step * 400], new Badge(step * 400, "bird " + step * 400));
        world.tick(0);
      }
      assertWhole(world);
      assertThat(world.subsystem(Seen.class).badges).isEqualTo(BIRDS + 20);
      for (int i = 0; i < BIRDS; i++) {
        assertThat(world.get(birds[i], Badge.class)).isEqualTo(new Badge(i, "bird " + i));
        assertThat(BadgeIndex.of(world).firstWithNumber(i)).isEqualTo(birds[i]);
        assertThat(world.has(birds[i], Burn.class)).isEqualTo(i < 20);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(classes = {Tally.class, Roosting.class})
  void rowsStayIfTheyHaveAChunkFragmentOrOnlyPresentationSearchesThem(Class<?> part) {
    try (World world = flock(GameSchema.builder())) {
      world.addAll(BirdsQuery.of(world), part);
      QueryInfo all = world.inspect().query(List.of(), List.of(), List.of());
      long[] before = all.page(0, BIRDS);
      world.tick(0);
      assertThat(all.page(0, BIRDS)).isEqualTo(before);
    }
  }

  @Test
  void theModeDoesNotChangeTheOrder() {
    try (World server = flock(GameSchema.builder().mode(Mode.SERVER));
        World client = flock(GameSchema.builder().mode(Mode.CLIENT))) {
      long[] birds = BirdsQuery.of(server).entities();
      for (World world : List.of(server, client)) {
        world.add(birds, Precious.class);
        world.add(birds, Roosting.class);
        world.tick(0);
      }
      assertThat(GuardedQuery.of(server).entities()).isNotEqualTo(birds);
      assertThat(client.hash()).isEqualTo(server.hash());
    }
  }

  @Test
  void aTickAllocatesNothingPerEntity() {
    try (World world = flock(GameSchema.builder().threads(1))) {
      assertThat(Footprint.allocatedBy(() -> world.tick(0.1f))).isLessThan(BIRDS / 2L);
    }
  }

  private static World flock(World.Builder builder) {
    World world = builder.build();
    Random random = new Random(1);
    for (int i = 0; i < BIRDS; i++) {
      spawn(world, random, i);
    }
    return world;
  }

  private static void spawn(World world, Random random, int number) {
    world.spawn(
        new Position(random.nextFloat(SIDE), random.nextFloat(SIDE)),
        new Velocity(random.nextFloat(-1, 1), random.nextFloat(-1, 1)),
        new Badge(number, "bird " + number));
  }

  private static void churnAndTick(World world) {
    Random random = new Random(world.clock().index());
    world.destroy(BirdsQuery.of(world).entities()[random.nextInt(BIRDS)]);
    spawn(world, random, -1);
    world.tick(0.1f);
  }

  private static long moved(long[] before, long[] after) {
    return IntStream.range(0, before.length).filter(i -> before[i] != after[i]).count();
  }

  /** Returns how far apart along y the entities of adjacent rows are. */
  private static double meanRise(World world) {
    long[] rows = BirdsQuery.of(world).entities();
    PositionLookup at = PositionLookup.of(world);
    return IntStream.range(1, rows.length)
        .mapToDouble(i -> Math.abs(at.y(rows[i]) - at.y(rows[i - 1])))
        .average()
        .orElseThrow();
  }
}
