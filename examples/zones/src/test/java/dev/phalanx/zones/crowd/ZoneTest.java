package dev.phalanx.zones.crowd;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZoneTest {
  private static final int WALKERS = 200;
  private static final int TICKS = 30;

  /** Only rounding may differ. A walker unseen across a border would be off by far more. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aRingOfZonesMovesAsOneUncutWorldDoes(int count) throws IOException {
    List<Zone> ring = IntStream.range(0, count).mapToObj(i -> new Zone(WALKERS)).toList();
    float width = ring.get(0).width;
    try (World uncut = CrowdSchema.builder().wrap(Walkers.class, count * width, width).build()) {
      Map<Long, Long> twins = new HashMap<>();
      for (int i = 0; i < count; i++) {
        ring.get(i).populate(i, 7);
        copy(ring.get(i).world, i * width, uncut, twins);
      }

      for (int tick = 0; tick < TICKS; tick++) {
        step(ring);
        uncut.tick(Zone.DELTA);
      }

      int crossed = 0;
      for (int i = 0; i < count; i++) {
        World world = ring.get(i).world;
        for (long entity : WalkersQuery.of(world).entities()) {
          Long twin = twins.remove(world.get(entity, Walker.class).id());
          assertWithMessage("the twin of a walker that is in one zone only").that(twin).isNotNull();
          Position actual = world.get(entity, Position.class);
          Position expected = uncut.get(twin, Position.class);
          double apart = actual.x() + i * width - expected.x();
          assertThat(Math.IEEEremainder(apart, count * width)).isWithin(0.002).of(0);
          assertThat(actual.y()).isWithin(0.002f).of(expected.y());
          crossed += Math.abs(apart) > width / 2 ? 1 : 0;
        }
      }
      assertWithMessage("lost walkers").that(twins).isEmpty();
      assertWithMessage("walkers that crossed the ring's seam").that(crossed).isGreaterThan(0);
    } finally {
      ring.forEach(Zone::close);
    }
  }

  private static void copy(World from, float offset, World to, Map<Long, Long> twins) {
    for (long entity : WalkersQuery.of(from).entities()) {
      Walker walker = from.get(entity, Walker.class);
      Position local = from.get(entity, Position.class);
      Position global = new Position(local.x() + offset, local.y());
      twins.put(walker.id(), to.spawn(walker, global, from.get(entity, Velocity.class)));
    }
  }

  private static void step(List<Zone> ring) throws IOException {
    List<Border> westwards = new ArrayList<>();
    List<Border> eastwards = new ArrayList<>();
    for (Zone zone : ring) {
      westwards.add(zone.send(Side.WEST));
      eastwards.add(zone.send(Side.EAST));
    }
    for (int i = 0; i < ring.size(); i++) {
      ring.get(i)
          .step(
              eastwards.get(Side.WEST.neighbourOf(i, ring.size())),
              westwards.get(Side.EAST.neighbourOf(i, ring.size())));
    }
  }
}
