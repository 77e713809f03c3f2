package dev.phalanx.tests.parallel.rig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.parallel.Load;
import dev.phalanx.tests.parallel.rig.Rig.Script;
import dev.phalanx.tests.parallel.rig.Rig.Site;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** Builds a world of the rig, and checks and closes it after each test. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class RigTestBase {
  /** Well within one chunk. */
  static final int ROWS = 256;

  World world;
  long[] entities;

  /** Builds the world with work at every site that is worth sharing, and lets it find that out. */
  final void startHeavy(World.Builder builder) {
    start(builder, ROWS);
    makeHeavy();
    Load.warmUp(world);
  }

  final void start(World.Builder builder, int rows) {
    world = builder.build();
    entities =
        world.spawnMany(Template.builder().with(Rig.Cell.class).with(Rig.Fuel.class).build(), rows);
  }

  static void makeHeavy() {
    Script.clear();
    Stream.of(Site.LEFT, Site.RIGHT, Site.PINNED).forEach(site -> Script.at(site, Load::nap));
    Stream.of(Site.ROWS, Site.FUSED_FIRST).forEach(site -> Script.at(site, () -> Load.spin(2)));
  }

  /** Ticks with these sites held until that many threads are in them, and returns the threads. */
  final Set<Thread> meet(int threads, Site... sites) {
    Load.Meeting meeting = new Load.Meeting(threads);
    for (Site site : sites) {
      Script.at(
          site,
          () -> {
            meeting.attend();
            Load.spin(100);
          });
    }
    world.tick(0);
    makeHeavy();
    return meeting.threads();
  }

  final void assertEachRowWasVisitedOncePerTick() {
    int ticks = (int) world.clock().index();
    for (long entity : entities) {
      assertThat(world.get(entity, Rig.Cell.class).visits()).isEqualTo(ticks);
      assertThat(world.get(entity, Rig.Fuel.class).burnt()).isEqualTo(2 * ticks);
    }
    assertThat(world.count(Rig.Litter.class)).isEqualTo(ticks);
  }

  @AfterEach
  final void close() {
    Script.clear();
    assertWhole(world);
    world.close();
  }
}
