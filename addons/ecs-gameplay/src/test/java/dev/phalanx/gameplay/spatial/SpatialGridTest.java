package dev.phalanx.gameplay.spatial;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.management.ThreadMXBean;
import dev.phalanx.Entities;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SpatialGridTest {
  private record Point(long entity, float x, float y, int mask) {
    float distanceSquared(float fromX, float fromY) {
      return (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
    }
  }

  private final SpatialGrid grid = new SpatialGrid(0, 0, 100, 100, 4);

  @Property(tries = 300, seed = "1")
  void queriesAgreeWithBruteForce(@ForAll long seed) {
    Random random = new Random(seed);
    SpatialGrid sut =
        new SpatialGrid(
            -10,
            -5,
            1 + random.nextInt(30),
            1 + random.nextInt(30),
            0.3f + random.nextInt(20) * 0.35f);
    Points found = new Points();
    for (int rebuild = 0; rebuild < 3; rebuild++) {
      List<Point> all = new ArrayList<>();
      List<Points> lists = List.of(new Points(), new Points(), new Points());
      for (int entity = random.nextInt(200); entity > 0; entity--) {
        Point point = new Point(entity, coordinate(random), coordinate(random), random.nextInt(8));
        all.add(point);
        lists.get(random.nextInt(3)).add(entity, point.x(), point.y(), point.mask());
      }
      sut.rebuild(lists);
      assertThat(sut.size()).isEqualTo(all.size());

      for (int query = 0; query < 20; query++) {
        float x = coordinate(random);
        float y = coordinate(random);
        float radius = query == 0 ? Float.POSITIVE_INFINITY : random.nextInt(25);
        int mask = random.nextInt(8);
        List<Point> expected =
            all.stream()
                .filter(p -> (p.mask() & mask) != 0 && p.distanceSquared(x, y) <= radius * radius)
                .sorted(
                    Comparator.<Point>comparingDouble(p -> p.distanceSquared(x, y))
                        .thenComparingLong(Point::entity))
                .toList();
        long first = expected.isEmpty() ? Entities.NONE : expected.get(0).entity();
        long second = expected.size() < 2 ? Entities.NONE : expected.get(1).entity();

        sut.within(x, y, radius, mask, found);
        assertThat(listOf(found)).containsExactlyElementsIn(expected);
        assertThat(sut.nearest(x, y, radius, mask)).isEqualTo(first);
        assertThat(sut.nearest(x, y, radius, mask, first)).isEqualTo(second);
      }
    }
  }

  @Test
  void parallelReadersGetWhatOneDoes() {
    grid.rebuild(scattered());
    IntFunction<Long> ask = i -> grid.nearest(i % 100, i / 100f, 20, 1);

    assertThat(IntStream.range(0, 10_000).parallel().mapToObj(ask).toList())
        .isEqualTo(IntStream.range(0, 10_000).mapToObj(ask).toList());
  }

  @Test
  void steadyUseAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Points points = scattered();
    Points found = new Points();
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 5; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      grid.rebuild(points);
      grid.within(50, 50, 30, SpatialGrid.ANY, found);
      grid.nearest(50, 50, 30, 2);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(found.size()).isGreaterThan(100);
    assertThat(least).isEqualTo(0);
  }

  @Test
  void absurdInputIsRefusedByName() {
    Points points = new Points();
    for (float bad : new float[] {Float.NaN, Float.NEGATIVE_INFINITY, -1e30f}) {
      assertRefused("Entity", () -> points.add(1, bad, 0, 1));
      assertRefused("The query is", () -> grid.nearest(0, bad, 1, 1));
      assertRefused("radius", () -> grid.within(0, 0, bad, 1, points));
      assertRefused("corner", () -> new SpatialGrid(bad, 0, 1, 1, 1));
      assertRefused("The grid is", () -> new SpatialGrid(0, 0, bad, 1, 1));
      assertRefused("The grid is", () -> new SpatialGrid(0, 0, 1, 1, bad));
    }
    assertRefused("at most", () -> new SpatialGrid(0, 0, 1e6f, 1e6f, 1));
    assertRefused("positive", () -> new SpatialGrid(0, 0, 1, 1, 0));
    assertThat(points.size()).isEqualTo(0);
    assertThrows(IndexOutOfBoundsException.class, () -> points.entity(0));
  }

  private static void assertRefused(String words, Runnable call) {
    assertThat(assertThrows(IllegalArgumentException.class, call::run))
        .hasMessageThat()
        .contains(words);
  }

  /** Whole numbers make ties and points on the rim; some lie far outside the grid. */
  private static float coordinate(Random random) {
    return switch (random.nextInt(20)) {
      case 0 -> (random.nextFloat() - 0.5f) * 1e9f;
      case 1, 2, 3, 4, 5 -> random.nextFloat() * 40 - 15;
      default -> random.nextInt(20) - 10;
    };
  }

  private static Points scattered() {
    Random random = new Random(1);
    Points points = new Points();
    for (int entity = 1; entity <= 2000; entity++) {
      points.add(entity, random.nextFloat() * 100, random.nextFloat() * 100, 1 << entity % 2);
    }
    return points;
  }

  private static List<Point> listOf(Points points) {
    return IntStream.range(0, points.size())
        .mapToObj(i -> new Point(points.entity(i), points.x(i), points.y(i), points.mask(i)))
        .toList();
  }
}
