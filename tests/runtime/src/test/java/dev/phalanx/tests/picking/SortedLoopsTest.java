package dev.phalanx.tests.picking;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.phalanx.EntityQuery;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortedLoopsTest {
  private static final double[] ODD_KEYS = {
    0.0, -0.0, Double.NaN, Double.NEGATIVE_INFINITY, Double.MIN_VALUE, -1e300
  };

  private final World world = GameSchema.builder().threads(3).build();

  @AfterEach
  void close() {
    world.close();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void itIsAStableSortOfTheIterationOrderWhateverCameBefore(int seed) {
    Random random = new Random(seed);
    List<Long> alive = new ArrayList<>();
    for (int round = 0; round < 60; round++) {
      for (int edit = round % 20 == 0 ? 6000 : random.nextInt(40); edit > 0; edit--) {
        edit(random, alive);
      }
      if (round == 30) {
        world.restore(world.snapshot());
      } else if (round == 50) {
        world.destroyAll(ShownQuery.of(world));
        alive.removeIf(entity -> !world.isAlive(entity));
      }
      List<Long> all = new ArrayList<>();
      AllQuery.of(world)
          .forEachSorted(
              row -> row.depth().value(),
              row -> {
                assertThat(row.team()).isEqualTo(valueOf(row.entity(), Team.class));
                all.add(row.entity());
              });
      List<Long> shown = new ArrayList<>();
      ShownQuery.of(world)
          .forEachSorted(
              row -> row.depth().value(),
              row -> {
                GlowView glow = row.glow();
                assertThat(glow == null ? null : glow.get())
                    .isEqualTo(valueOf(row.entity(), Glow.class));
                shown.add(row.entity());
              });
      assertThat(all).isEqualTo(sorted(AllQuery.of(world)));
      assertThat(shown).isEqualTo(sorted(ShownQuery.of(world)));
      world.tick(0);
    }
  }

  @Test
  void keysAreReadFirstAndWritesCountAsChanges() {
    long[] entities = spawn(5000);
    world.tick(0);
    List<Long> seen = world.subsystem(Seen.class).depths;
    seen.clear();
    List<Long> visited = new ArrayList<>();

    ShownQuery.of(world)
        .forEachSorted(
            row -> -row.depth().value(),
            row -> {
              visited.add(row.entity());
              if (row.depth().value() % 4500 == 0) {
                row.depth().setValue(-1);
              }
            });
    world.tick(0);

    assertThat(visited).hasSize(5000);
    assertThat(visited).isInStrictOrder(Comparator.reverseOrder());
    assertThat(seen).containsExactly(entities[0], entities[4500]);
  }

  @Test
  void aThrowingKeyOrAChangeOfStructureLeavesTheQueryWhole() {
    long[] entities = spawn(10);
    AllQuery all = AllQuery.of(world);
    assertRefused(
        IllegalStateException.class,
        () -> all.forEachSorted(row -> 0, row -> world.destroy(row.entity())),
        "inside a query's loop");
    assertThrows(
        ArithmeticException.class,
        () -> all.forEachSorted(row -> Math.floorDiv(1, 5 - (int) row.depth().value()), row -> {}));

    List<Long> visited = new ArrayList<>();
    all.forEachSorted(row -> row.depth().value(), row -> visited.add(row.entity()));
    assertThat(visited).isEqualTo(Arrays.stream(entities).boxed().toList());
  }

  @Test
  void aKeptRowIsRefused() {
    spawn(3);
    List<AllQuery.Row> kept = new ArrayList<>();
    AllQuery all = AllQuery.of(world);
    all.forEachSorted(row -> 0, kept::add);
    assertRefused(IllegalStateException.class, () -> kept.get(2).depth(), "was kept");
    kept.clear();
    assertRefused(
        IllegalStateException.class,
        () ->
            all.forEachSorted(
                row -> 0,
                row -> {
                  kept.add(row);
                  kept.get(0).depth().value();
                }),
        "was kept");
  }

  @Test
  void severalThreadsMaySortAtOnce() {
    long[] entities = spawn(1500);
    world.add(entities, Rank.class);
    world.run(Ranking.class, 0);

    assertThat(
            Arrays.stream(entities).map(entity -> world.get(entity, Rank.class).value()).toArray())
        .isEqualTo(LongStream.range(0, 1500).toArray());
  }

  @Test
  void aWarmLoopAllocatesNothing() {
    long[] entities = spawn(10_000);
    world.add(Arrays.copyOf(entities, 500), new Team(1));
    AllQuery all = AllQuery.of(world);
    DepthLookup.Writable depths = DepthLookup.Writable.of(world);
    double[] sum = {0};
    Consumer<AllQuery.Row> draw = row -> sum[0] += row.depth().value();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    for (int frame = 0; frame < 300; frame++) {
      depths.setValue(entities[frame * 31], -frame);
      long before = threads.getCurrentThreadAllocatedBytes();
      all.forEachSorted(row -> row.depth().value(), draw);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(least).isEqualTo(0);
  }

  private long[] spawn(int count) {
    return world.spawnMany(
        Template.builder().with(Depth.class).build(),
        count,
        (entity, i) -> world.set(entity, new Depth(i)));
  }

  private void edit(Random random, List<Long> alive) {
    Depth depth =
        new Depth(
            random.nextInt(20) == 0
                ? ODD_KEYS[random.nextInt(ODD_KEYS.length)]
                : random.nextInt(-300, 300) / 8.0);
    int choice = alive.isEmpty() ? 0 : random.nextInt(12);
    int at = alive.isEmpty() ? 0 : random.nextInt(alive.size());
    switch (choice) {
      case 6 -> world.destroy(alive.remove(at));
      case 7 -> world.add(alive.get(at), new Team(random.nextInt(3)));
      case 8 -> world.add(alive.get(at), new Glow(random.nextInt()));
      case 9 -> world.add(alive.get(at), Hidden.class);
      case 10, 11 -> world.set(alive.get(at), depth);
      default -> alive.add(world.spawn(depth));
    }
  }

  private <T> @Nullable T valueOf(long entity, Class<T> type) {
    return world.has(entity, type) ? world.get(entity, type) : null;
  }

  private List<Long> sorted(EntityQuery query) {
    return Arrays.stream(query.entities())
        .boxed()
        .sorted(Comparator.comparingDouble(entity -> world.get(entity, Depth.class).value() + 0.0))
        .toList();
  }
}
