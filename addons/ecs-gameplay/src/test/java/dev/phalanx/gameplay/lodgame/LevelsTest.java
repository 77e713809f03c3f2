package dev.phalanx.gameplay.lodgame;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.lod.LodLevel.HIGH;
import static dev.phalanx.gameplay.lod.LodLevel.LOW;
import static dev.phalanx.gameplay.lod.LodLevel.MEDIUM;
import static dev.phalanx.gameplay.lod.LodLevel.MINIMAL;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.World;
import dev.phalanx.gameplay.lod.LodCohort;
import dev.phalanx.gameplay.lod.LodLevel;
import dev.phalanx.gameplay.lod.LodPosition;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodViewer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class LevelsTest {
  @Test
  void anEntityKeepsItsLevelALittlePastTheDistance() {
    try (World world = Game.build(settings().hysteresis(0.25f), 1)) {
      world.spawn(LodViewer.class, LodPosition.class);
      long walker = world.spawn(Game.WALKER);
      List<LodLevel> seen = new ArrayList<>();
      for (float x : new float[] {11, 10, 12.5f, 13, 11, 25, 26, 50, 51, 41, 40, 0}) {
        world.set(walker, new LodPosition(x, 0, 0));
        world.tick(1);
        seen.add(level(world, walker));
      }

      assertThat(seen)
          .containsExactly(
              MEDIUM, HIGH, HIGH, MEDIUM, MEDIUM, MEDIUM, LOW, LOW, MINIMAL, MINIMAL, LOW, HIGH)
          .inOrder();
    }
  }

  /** Whole coordinates in a small box make many ties. */
  @Property(tries = 40, seed = "9")
  void levelsAreThoseThatSortingGives(@ForAll long seed) {
    Random random = new Random(seed);
    int[] caps =
        random
            .ints(3, -40, 80)
            .map(cap -> cap < -5 ? LodSettings.NO_CAP : Math.max(0, cap))
            .toArray();
    float[] distances = {4, 8, 12};
    try (World world =
        Game.build(
            LodSettings.within(4, 8, 12).hysteresis(0.25f).caps(caps[0], caps[1], caps[2]), 2)) {
      List<Long> walkers = Arrays.stream(world.spawnMany(Game.WALKER, 300)).boxed().toList();
      List<Long> viewers =
          Stream.generate(() -> world.spawn(LodViewer.class, LodPosition.class))
              .limit(random.nextInt(4))
              .toList();
      for (int tick = 0; tick < 6; tick++) {
        Stream.concat(walkers.stream(), viewers.stream())
            .filter(entity -> random.nextBoolean())
            .forEach(
                entity ->
                    world.set(
                        entity,
                        new LodPosition(
                            random.nextInt(20), random.nextInt(20), random.nextInt(3))));
        Function<Long, Double> distance =
            walker ->
                viewers.stream()
                    .mapToDouble(viewer -> between(world, walker, viewer))
                    .min()
                    .orElse(1e9);
        Map<Long, LodLevel> expected = new HashMap<>();
        int[] room = caps.clone();
        for (long walker :
            walkers.stream()
                .sorted(Comparator.comparing(distance).thenComparing(Comparator.naturalOrder()))
                .toList()) {
          int held = level(world, walker).ordinal();
          int level = 0;
          while (level < 3
              && (distance.apply(walker) > distances[level] * (held <= level ? 1.25 : 1)
                  || room[level]-- <= 0)) {
            level++;
          }
          expected.put(walker, LodLevel.values()[level]);
        }

        world.tick(1);

        expected.forEach((walker, level) -> assertThat(level(world, walker)).isEqualTo(level));
      }
    }
  }

  @Test
  void aSlowLevelsWorkIsSpreadOverItsPeriod() {
    try (World world = Game.build(settings().periods(1, 2, 4, 8), 1)) {
      long[] walkers = world.spawnMany(Game.WALKER, 2_000);
      int before = 0;
      for (int tick = 0; tick < 16; tick++) {
        world.tick(1);
        int visits = Arrays.stream(walkers).mapToInt(walker -> visits(world, walker)).sum();
        assertThat(visits - before).isWithin(50).of(250);
        before = visits;
      }

      assertThat(
              Arrays.stream(walkers).mapToObj(walker -> visits(world, walker)).distinct().toList())
          .containsExactly(2);
    }
  }

  @Test
  void aNewcomerHasEveryTurnUntilItsReview() {
    try (World world = Game.build(settings().reviewPeriod(4), 1)) {
      world.spawn(LodViewer.class, LodPosition.class);
      world.tick(1);
      long walker = world.spawn(Game.WALKER);
      for (int tick = 1; tick < 4; tick++) {
        world.tick(1);
        assertThat(level(world, walker)).isEqualTo(MINIMAL);
        assertThat(visits(world, walker)).isEqualTo(tick);
      }
      world.tick(1);

      assertThat(level(world, walker)).isEqualTo(HIGH);
    }
  }

  @Test
  void aSaveTakesThePeriodsOfTheWorldThatLoadsIt() {
    try (World old = Game.build(settings(), 1);
        World world = Game.build(settings().periods(1, 1, 1, 3), 1)) {
      long walker = old.spawn(Game.WALKER);
      old.tick(1);
      world.restore(old.snapshot());
      world.tick(1);

      assertThat(world.get(walker, LodCohort.class).period()).isEqualTo(3);
    }
  }

  @Test
  void aPlaceThatIsNotANumberIsNamed() {
    for (boolean isViewer : new boolean[] {false, true}) {
      try (World world = Game.build(settings(), 1)) {
        long viewer = world.spawn(LodViewer.class, LodPosition.class);
        long walker = world.spawn(Game.WALKER);
        long culprit = isViewer ? viewer : walker;
        world.set(culprit, new LodPosition(0, Float.NaN, 0));

        assertThat(assertThrows(ProcessorException.class, () -> world.tick(1)))
            .hasCauseThat()
            .hasMessageThat()
            .startsWith("Entity " + Entities.toString(culprit) + " is at LodPosition[x=0.0, y=NaN");
      }
    }
  }

  @Test
  void badSettingsAreRefused() {
    assertRefused(() -> LodSettings.within(0, 2, 3), "distance of HIGH");
    assertRefused(() -> LodSettings.within(2, 2, 3), "distance of MEDIUM in [2.0, 2.0, 3.0]");
    assertRefused(() -> LodSettings.within(1, Float.NaN, 3), "distance of MEDIUM");
    assertRefused(() -> LodSettings.within(1, 2, Float.POSITIVE_INFINITY), "distance of LOW");
    assertRefused(() -> settings().caps(1, 1, -1), "cap of LOW");
    assertRefused(() -> settings().periods(0, 1, 1, 1), "period of HIGH");
    assertRefused(() -> settings().periods(1, 2, 3, 6), "period of LOW");
    assertRefused(() -> settings().periods(1, 2, 4, 512), "period of MINIMAL");
    assertRefused(() -> settings().hysteresis(-0.1), "hysteresis is -0.1");
    assertRefused(() -> settings().hysteresis(10), "hysteresis is 10");
    assertRefused(() -> settings().hysteresis(Float.NaN), "hysteresis is NaN");
    assertRefused(() -> settings().reviewPeriod(0), "review period is 0");
    assertThat(assertThrows(IllegalStateException.class, () -> GameSchema.builder().build()))
        .hasMessageThat()
        .contains("LodSettings");
  }

  private static LodSettings.Builder settings() {
    return LodSettings.within(10, 20, 40);
  }

  private static LodLevel level(World world, long entity) {
    return world.get(entity, LodCohort.class).level();
  }

  private static int visits(World world, long entity) {
    return world.get(entity, Game.Early.class).visits();
  }

  private static double between(World world, long first, long second) {
    LodPosition a = world.get(first, LodPosition.class);
    LodPosition b = world.get(second, LodPosition.class);
    return Math.sqrt(
        Math.pow(a.x() - b.x(), 2) + Math.pow(a.y() - b.y(), 2) + Math.pow(a.z() - b.z(), 2));
  }

  private static void assertRefused(Executable call, String culprit) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .contains(culprit);
  }
}
