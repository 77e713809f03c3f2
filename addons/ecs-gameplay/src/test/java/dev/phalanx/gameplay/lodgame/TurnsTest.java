package dev.phalanx.gameplay.lodgame;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.gameplay.lod.LodCohort;
import dev.phalanx.gameplay.lod.LodPosition;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodTime;
import dev.phalanx.gameplay.lod.LodViewer;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Turns and reviews go by the ticks alone, whatever else moves the clock. */
class TurnsTest {
  private static final int WALKERS = 12;
  private static final int SPACING = 20;
  private static final float DELTA = 0.25f;

  // What release 0.1.0 did after it had written lod-0.1.0.phx, which is crossed() at tick 43.
  private static final List<String> TURNS =
      List.of(
          """
          001......... 00.1....3... ..........00 ..........00 .......2..00 ........1100
          ..........00 ......2...00 ..........00 ........1100 .....2....00 ..........00
          ..........00 ........1100 ....2.....00 ..........00 ..........00 ...2....1100
          ..........00 ..........00 ..3....2..00 ........1100 ..........00 .3....2...00
          ..........00 ........1100 .....2....00 3.........00 ..........00 ........1100
          ....2.....00 ..........00 ..........00 ...2....1100 ..........00 ..........00"""
              .split("\\s+", -1));

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 4, 31})
  void advancesBetweenTicksChangeNoTurnAndNoReview(int advances) {
    try (World world = crossed(advances)) {
      assertThat(play(world, TURNS.size(), advances)).isEqualTo(TURNS);
    }
  }

  @Test
  void theCountGoesWithASnapshot() {
    try (World world = crossed(2);
        World other = crossed(1)) {
      Snapshot snapshot = world.snapshot();
      play(world, 7, 1);

      for (World restored : List.of(world, other)) {
        restored.restore(snapshot);
        assertThat(play(restored, TURNS.size(), 0)).isEqualTo(TURNS);
      }
      assertThat(other.hash()).isEqualTo(world.hash());
    }
  }

  @Test
  void aSnapshotFromBeforeTheFirstTickHasNoneCounted() {
    try (World world = lined();
        World plain = lined()) {
      world.advance(1);
      world.restore(world.snapshot());

      assertThat(play(world, 40, 0)).isEqualTo(play(plain, 40, 0));
    }
  }

  @Test
  void aReviewThatThrowsCostsNoTurn() {
    try (World world = crossed(0)) {
      List<String> turns = new ArrayList<>();
      while (turns.size() < TURNS.size()) {
        long lost = world.spawn(LodViewer.class, new LodPosition(Float.NaN, 0, 0));
        assertThrows(ProcessorException.class, () -> world.tick(DELTA));
        world.destroy(lost);
        turns.addAll(play(world, 1, 0));
      }
      assertThat(turns).isEqualTo(TURNS);
    }
  }

  @Test
  void aSaveWithNoCountOpensWholeAndGoesOnWithTheSameTurns() throws IOException {
    try (InputStream in = TurnsTest.class.getResourceAsStream("lod-0.1.0.phx");
        World world = lined()) {
      world.restore(Snapshot.readFrom(requireNonNull(in)));

      assertThat(play(world, TURNS.size(), 0)).isEqualTo(TURNS);
      double[] lived = new double[WALKERS];
      Game_WalkersQuery.of(world)
          .forEach(row -> lived[place(world, row.entity())] = row.early().seconds());
      assertThat(lived)
          .isEqualTo(
              new double[] {
                17.75, 16.75, 16, 19.25, 18.5, 17.5, 16.75, 16, 19.25, 19.25, 19.75, 19.75
              });
    }
  }

  /** Returns a world with a line of walkers, and a viewer at its start. */
  private static World lined() {
    World world = Game.build(LodSettings.within(20, 60, 150).reviewPeriod(5), 1);
    world.spawn(LodViewer.class, new LodPosition(0, 0, 0));
    for (int i = 0; i < WALKERS; i++) {
      world.spawn(Game.WALKER, new LodPosition(SPACING * i, 0, 0));
    }
    return world;
  }

  /** Returns that world 43 ticks on, when the viewer has just crossed to the line's end. */
  private static World crossed(int advances) {
    World world = lined();
    play(world, 43, advances);
    Game_EyesQuery.of(world).forEach(eye -> eye.position().setX(SPACING * (WALKERS - 1)));
    return world;
  }

  /** Returns a word for each tick, with each walker's level if it had a turn, or else a dot. */
  private static List<String> play(World world, int ticks, int advancesBeforeEach) {
    List<String> words = new ArrayList<>();
    for (int tick = 0; tick < ticks; tick++) {
      for (int i = 0; i < advancesBeforeEach; i++) {
        world.advance(1);
      }
      world.tick(DELTA);
      char[] word = new char[WALKERS];
      Game_WalkersQuery.of(world)
          .forEach(row -> word[place(world, row.entity())] = turn(world, row.entity()));
      words.add(new String(word));
    }
    return words;
  }

  private static char turn(World world, long walker) {
    int level = world.get(walker, LodCohort.class).level().ordinal();
    return world.get(walker, LodTime.class).delta() > 0 ? Character.forDigit(level, 10) : '.';
  }

  private static int place(World world, long walker) {
    return (int) world.get(walker, LodPosition.class).x() / SPACING;
  }
}
