package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.gameplay.replication.Game.Cloaked;
import dev.phalanx.gameplay.replication.Game.Health;
import dev.phalanx.gameplay.replication.Game.Move;
import dev.phalanx.gameplay.replication.Game.Pos;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.net.session.SimulatedNetwork;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The clock, interpolation and prediction, over a link with 100 ms of delay and some jitter. */
class MotionTest {
  private static final float TICK = 1 / 64f;
  private static final double DELAY = 0.15;

  private final SimulatedNetwork network =
      new SimulatedNetwork(Duration.ofMillis(100), Duration.ofMillis(30), 0, 1);
  private float wall = Float.MAX_VALUE;
  private Rig rig;
  private Player player;

  @Test
  void theClockRunsSmoothlyWhileNothingChanges() {
    start(8192, DELAY);

    for (int i = 0; i < 300; i++) {
      double before = player.client.serverTime();
      step();
      assertThat(player.client.serverTime() - before).isWithin(TICK / 8).of(TICK);
    }

    assertThat(rig.world.clock().time() - player.client.serverTime()).isWithin(0.03).of(0.11);
    assertThat(player.client.serverTick()).isAtLeast(rig.world.clock().index() - 10);
  }

  @Test
  void theClockWaitsForAPausedServerAndGoesBackWithARestore() {
    start(8192, DELAY);
    Snapshot saved = rig.world.snapshot();
    double savedTime = rig.world.clock().time();
    repeat(200, this::step);

    repeat(200, this::exchange);
    assertThat(player.client.serverTime()).isAtMost(rig.world.clock().time() + 0.25);
    rig.world.restore(saved);
    repeat(20, this::step);

    assertThat(player.client.serverTime()).isWithin(0.3).of(savedTime);
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 50})
  void anEntityOfAnyBandStartsWalksAndStopsOnTime(float home) {
    start(8192, DELAY);
    long walker = rig.world.spawn(at(home), new Serial(1));
    repeat(30, this::step);
    double start = rig.world.clock().time();

    for (int i = 0; i < 400; i++) {
      rig.world.set(walker, at((float) (home + walked(rig.world.clock().time() + TICK - start))));
      step();
      double shown = player.client.serverTime() - DELAY - start;
      // Where it starts or stops between two turns of a far band, the corner is cut.
      boolean isNearACorner = Math.abs(shown - Math.rint(shown)) < 4 * TICK;
      assertThat((double) x(player.replica(1)))
          .isWithin(isNearACorner && home > 10 ? TICK + 1e-3 : 1e-3)
          .of(home + walked(shown));
    }
  }

  @Test
  void aDelayThatIsTooShortStillNeverGoesBack() {
    start(8192, 0.03);
    long walker = rig.world.spawn(at(50), new Serial(1));
    repeat(30, this::step);

    for (int i = 1; i <= 120; i++) {
      float before = x(player.replica(1));
      rig.world.set(walker, at(50 + Math.min(i, 100) * TICK));
      step();
      assertThat(x(player.replica(1))).isAtLeast(before);
    }

    assertThat(x(player.replica(1))).isEqualTo(50 + 100 * TICK);
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 8192})
  void inputsShowAtOnceAndOnceWhateverTheBudget(int budget) {
    start(budget, DELAY);
    List<Long> crowd = new ArrayList<>();
    repeat(10, () -> crowd.add(rig.world.spawn(at(1), Health.class)));

    for (int i = 1; i <= 200; i++) {
      for (long entity : crowd) {
        rig.world.set(entity, new Health(i));
      }
      assertThat(player.client.signal(new Move(0.25f))).isTrue();
      assertThat(x(player.client.viewer())).isEqualTo(i * 0.25f);
      step();
      assertThat(x(player.client.viewer())).isEqualTo(i * 0.25f);
    }

    assertThat(player.world.count()).isEqualTo(11);
  }

  @Test
  void whatTheServerDidOtherwiseIsCorrected() {
    start(8192, DELAY);
    wall = 0;
    repeat(3, () -> player.client.signal(new Move(1)));
    assertThat(x(player.client.viewer())).isEqualTo(3);
    repeat(30, this::step);
    assertThat(x(player.client.viewer())).isEqualTo(0);

    wall = Float.MAX_VALUE;
    rig.world.set(rig.viewer, at(20));
    repeat(5, this::step);
    player.client.signal(new Move(1));
    repeat(6, this::step);

    assertThat(x(player.client.viewer())).isEqualTo(21);
  }

  @Test
  void inputsThatAreNeverAnsweredAreBounded() {
    start(8192, DELAY);

    repeat(1024, () -> player.client.signal(new Move(1)));

    assertThat(player.client.signal(new Move(1))).isFalse();
    assertThat(x(player.client.viewer())).isEqualTo(1024);
  }

  /** It walks in every other second, at one unit a second. */
  private static double walked(double seconds) {
    return seconds < 0 ? 0 : Math.floor(seconds / 2) + Math.min(1, seconds % 2);
  }

  private void start(int budget, double delay) {
    rig =
        new Rig(
            server ->
                server
                    .bytesPerUpdate(budget)
                    .onSignal(
                        Move.class, (from, move) -> walk(rig.world, from.viewer(), move, wall)));
    rig.world.remove(rig.viewer, Cloaked.class);
    player =
        new Player(
            network.link(rig.server::accept),
            Game.REPLICATED,
            Mode.CLIENT,
            client ->
                client
                    .clock(() -> 0)
                    .interpolate(Pos.class, "x", "y")
                    .interpolationDelay(Duration.ofMillis(Math.round(delay * 1000)))
                    .predict(
                        Move.class,
                        (entity, move) -> walk(player.world, entity, move, Float.MAX_VALUE),
                        Pos.class));
    rig.add(player);
    repeat(100, this::step);
  }

  private static void walk(World world, long entity, Move move, float wall) {
    world.set(entity, at(Math.min(wall, world.get(entity, Pos.class).x() + move.by())));
  }

  private float x(long replica) {
    return player.world.get(replica, Pos.class).x();
  }

  private void step() {
    rig.world.tick(TICK);
    exchange();
  }

  private void exchange() {
    network.advance(TICK);
    player.world.tick(TICK);
    rig.step();
  }

  private static void repeat(int times, Runnable action) {
    for (int i = 0; i < times; i++) {
      action.run();
    }
  }
}
