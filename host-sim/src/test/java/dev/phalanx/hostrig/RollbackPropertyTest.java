package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A game that rolls back, beside one that knows all inputs in time. */
class RollbackPropertyTest {
  private static final int STEPS = 80;
  private static final int MAX_DEPTH = 8;

  /** Two players who walk and play things. Each keeps to a line of their own: y is 0 or 100. */
  private static final class Game implements AutoCloseable {
    final Rig rig = new Rig();
    final List<Play> plays =
        List.of(
            rig.define(rig.host("horn").attached(false).lifeSpan(3)),
            rig.define(rig.host("flash").delay(0.5f).lifeSpan(0.75f)),
            rig.define(rig.host("banner").interpolated().lifeSpan(2)),
            rig.define(rig.host("spark").interpolated().quantity(2).lifeSpan(0.5f)));
    final World world = rig.world();
    final long[] players = {
      world.spawn(Transform.IDENTITY, Motion.NONE), world.spawn(Transform.IDENTITY, Motion.NONE)
    };

    /** The other player goes first, so what they do shifts all of my serials. */
    void step(long theirs, long mine) {
      act(1, new Random(theirs));
      act(0, new Random(mine));
      rig.steps(1);
    }

    private void act(int player, Random input) {
      float x = world.get(players[player], Transform.class).x() + input.nextInt(3);
      Transform at = Transform.at(x, 100 * player, 0);
      world.set(players[player], at);
      for (int left = input.nextInt(3); left > 0; left--) {
        Play play = plays.get(input.nextInt(plays.size()));
        if (input.nextBoolean()) {
          rig.play(players[player], play);
        } else {
          rig.play(Entities.NONE, play.at(at));
        }
      }
    }

    List<String> slots() {
      List<String> visible = new ArrayList<>();
      for (RenderBatch batch : new HashSet<>(rig.backend.pushed)) {
        for (int slot = 0; slot < RenderBatch.SLOTS; slot++) {
          if (batch.visible()[slot]) {
            visible.add(
                batch.transforms()[slot * Pose.FLOATS + 1] + " " + batch.startTimes()[slot]);
          }
        }
      }
      return visible;
    }

    /** Returns the ids of the objects on my line. */
    Set<Long> mine() {
      Set<Long> ids = new HashSet<>(rig.backend.live.keySet());
      ids.removeIf(id -> rig.backend.placeOf(id).y() != 0);
      return ids;
    }

    @Override
    public void close() {
      rig.close();
    }
  }

  static LongStream seeds() {
    return LongStream.range(0, 12);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void replaysOfRightGuessesChangeNothingThatTheBackendHears(long seed) {
    Random random = new Random(seed);
    long[] inputs = random.longs(STEPS).toArray();
    try (Game plain = new Game();
        Game game = new Game()) {
      Timeline timeline = game.world.openTimeline();
      List<Snapshot> states = new ArrayList<>();
      for (int step = 0; step < STEPS; step++) {
        states.add(timeline.save(null));
        plain.step(inputs[step], ~inputs[step]);
        game.step(inputs[step], ~inputs[step]);
        plain.rig.loop.display(0.1f, 0);
        game.rig.loop.display(0.1f, 0);

        int from = Math.max(0, step - random.nextInt(MAX_DEPTH));
        replay(game, timeline, states, from, inputs);
        plain.rig.loop.display(0.1f, 0.1f);
        game.rig.loop.display(0.1f, 0.1f);

        assertThat(game.rig.backend.take()).isEqualTo(plain.rig.backend.take());
        assertThat(game.rig.backend.shown).isEqualTo(plain.rig.backend.shown);
        assertThat(game.rig.backend.pushed).hasSize(plain.rig.backend.pushed.size());
        assertThat(game.slots()).isEqualTo(plain.slots());
      }
      assertThat(plain.rig.backend.shown).isNotEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void wrongGuessesAreMendedAndLeaveMyObjectsAlone(long seed) {
    Random random = new Random(seed);
    long[] inputs = random.longs(STEPS + MAX_DEPTH).toArray();
    try (Game plain = new Game();
        Game game = new Game()) {
      Timeline timeline = game.world.openTimeline();
      List<Snapshot> states = new ArrayList<>();
      int objectsKept = 0;
      while (states.size() < STEPS) {
        int from = states.size();
        for (int step = from, end = from + 1 + random.nextInt(MAX_DEPTH); step < end; step++) {
          states.add(timeline.save(null));
          plain.step(inputs[step], ~inputs[step]);
          game.step(random.nextBoolean() ? inputs[step] : random.nextLong(), ~inputs[step]);
          game.rig.loop.display(0.25f, 0);
        }
        Set<Long> mine = game.mine();
        game.rig.backend.take();

        replay(game, timeline, states, from, inputs);
        assertThat(game.rig.backend.ops).isEmpty();
        plain.rig.loop.display(0.25f, 0);
        game.rig.loop.display(0.25f, 0);

        assertThat(game.world.hash()).isEqualTo(plain.world.hash());
        for (String asset : Rig.ASSETS) {
          assertThat(game.rig.things(asset)).containsExactlyElementsIn(plain.rig.things(asset));
        }
        assertThat(game.slots()).containsExactlyElementsIn(plain.slots());
        assertThat(game.mine()).isEqualTo(mine);
        for (long id : mine) {
          assertThat(game.rig.backend.ops).containsNoneOf("despawn " + id, "move " + id);
        }
        objectsKept += mine.size();
      }
      assertThat(objectsKept).isGreaterThan(20);
    }
  }

  private static void replay(
      Game game, Timeline timeline, List<Snapshot> states, int from, long[] inputs) {
    timeline.rollBack(
        from,
        states.get(from),
        () -> {
          for (int step = from; step < states.size(); step++) {
            states.set(step, timeline.save(null));
            game.step(inputs[step], ~inputs[step]);
          }
        });
  }
}
