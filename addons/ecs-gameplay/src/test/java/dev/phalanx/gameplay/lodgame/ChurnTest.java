package dev.phalanx.gameplay.lodgame;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.gameplay.lod.LodPosition;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodTime;
import dev.phalanx.gameplay.lod.LodViewer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** No entity loses time, gets it twice or starves, however rows and chunks move. */
class ChurnTest {
  private static final int TICKS = 40;
  private static final int NEVER = -1;

  /** Small cohorts, whose chunks come and go. */
  @Property(tries = 30, seed = "9", shrinking = ShrinkingMode.OFF)
  void inManySmallCohorts(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    int high = random.nextInt(1, 3);
    int medium = high * random.nextInt(1, 4);
    int low = medium * random.nextInt(1, 3);
    int minimal = low * random.nextInt(1, 3);
    LodSettings.Builder settings =
        LodSettings.within(20, 40, 60)
            .caps(random.nextInt(30), LodSettings.NO_CAP, random.nextInt(60))
            .periods(high, medium, low, minimal)
            .reviewPeriod(random.nextInt(1, 4));
    assertAllRunsAgree(seed, settings, minimal, 150);
  }

  /** Cohorts of several chunks, whose holes are filled from another chunk. */
  @Property(tries = 1, seed = "9", shrinking = ShrinkingMode.OFF)
  void inCohortsOfSeveralChunks(@ForAll long seed) throws IOException {
    assertAllRunsAgree(seed, LodSettings.within(5, 10, 20).periods(1, 1, 2, 2), 2, 12_000);
  }

  private static void assertAllRunsAgree(
      long seed, LodSettings.Builder settings, int slowest, int walkers) throws IOException {
    long serial = new Run(seed, settings, slowest, 1).play(walkers, NEVER);

    assertThat(new Run(seed, settings, slowest, 4).play(walkers, TICKS / 2)).isEqualTo(serial);
  }

  private static final class Account {
    double elapsed;
    int ticksWaited;
  }

  private static final class Run {
    private final Random random;
    private final LodSettings.Builder settings;
    private final int slowest;
    private final int threads;
    private final Map<Long, Account> accounts = new HashMap<>();
    private final List<Long> alive = new ArrayList<>();
    private World world;

    Run(long seed, LodSettings.Builder settings, int slowest, int threads) {
      random = new Random(seed);
      this.settings = settings;
      this.slowest = slowest;
      this.threads = threads;
      world = build();
    }

    /** Checks every entity after every tick, and returns the last hash. */
    long play(int walkers, int reloadAt) throws IOException {
      try {
        long viewer = world.spawn(LodViewer.class, LodPosition.class);
        while (alive.size() < walkers) {
          spawn();
        }
        for (int tick = 0; tick < TICKS; tick++) {
          if (tick == reloadAt) {
            reload();
          }
          world.set(viewer, anywhere());
          churn();
          for (int advances = random.nextInt(3); advances > 0; advances--) {
            world.advance(1);
          }
          // Sums of these are exact.
          float delta = random.nextInt(1, 9) / 64f;
          accounts.values().forEach(account -> account.elapsed += delta);
          world.tick(delta);
          accounts.forEach(this::check);
        }
        return world.hash();
      } finally {
        world.close();
      }
    }

    private World build() {
      World built = Game.build(settings, threads);
      built.onPhaseEnd(Phase.DURING_PHYSICS, this::churn);
      return built;
    }

    private void reload() throws IOException {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      world.snapshot().writeTo(bytes);
      world.close();
      world = build();
      world.restore(Snapshot.readFrom(new ByteArrayInputStream(bytes.toByteArray())));
    }

    private void churn() {
      for (int i = 0; i < 20; i++) {
        long gone = alive.remove(random.nextInt(alive.size()));
        accounts.remove(gone);
        world.destroy(gone);
        spawn();
        world.set(anyWalker(), anywhere());
        world.add(anyWalker(), Game.Marked.class);
        world.remove(anyWalker(), Game.Marked.class);
      }
      // These relink whole chunks, which resets their chunk fragments.
      switch (random.nextInt(4)) {
        case 0 -> world.addAll(Game_WalkersQuery.of(world), Game.Marked.class);
        case 1 -> world.removeAll(Game_WalkersQuery.of(world), Game.Marked.class);
        default -> {}
      }
    }

    private void check(long entity, Account account) {
      LodTime time = world.get(entity, LodTime.class);
      double expected = account.elapsed - time.owed();
      assertEquals(expected, world.get(entity, Game.Early.class).seconds(), "before the churn");
      assertEquals(expected, world.get(entity, Game.Late.class).seconds(), "after the churn");
      account.ticksWaited = time.owed() == 0 ? 0 : account.ticksWaited + 1;
      assertTrue(account.ticksWaited < slowest, "a turn comes within the slowest period");
    }

    private void spawn() {
      long entity = world.spawn(Game.WALKER, anywhere());
      alive.add(entity);
      accounts.put(entity, new Account());
    }

    private long anyWalker() {
      return alive.get(random.nextInt(alive.size()));
    }

    private LodPosition anywhere() {
      return new LodPosition(random.nextFloat(100), random.nextFloat(100), 0);
    }
  }
}
