package dev.phalanx.examples.plaza;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.examples.display.Scene;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PlazaTest {
  @Test
  void peopleCrossOnlyOnGreenAndOtherwiseKeepOffTheRoad() {
    try (PlazaScene scene = new PlazaScene(300, 1)) {
      World world = scene.world();
      Map<Long, Leg> before = new HashMap<>();
      Set<Long> arrived = new HashSet<>();
      int waitsAtRed = 0;
      double time = 0;
      for (int step = 0; step < 2_400; step++) {
        scene.step();
        time += Scene.DELTA;
        for (long person : scene.pedestrians()) {
          Route route = world.get(person, Route.class);
          boolean isGreen = City.isGreen(route.stepX() != 0, time);
          boolean wasCrossing = before.put(person, route.leg()) == Leg.CROSSING;
          if (route.leg() == Leg.CROSSING) {
            assertThat(wasCrossing || isGreen).isTrue();
          } else {
            Position p = world.get(person, Position.class);
            assertThat(Math.max(offCentre(p.x()), offCentre(p.y()))).isAtMost(City.SQUARE / 2);
            waitsAtRed += route.leg() == Leg.WAITING && !isGreen ? 1 : 0;
            if (wasCrossing) {
              arrived.add(person);
            }
          }
        }
      }

      assertThat(waitsAtRed).isGreaterThan(10_000);
      assertThat(arrived.size()).isGreaterThan(100);
    }
  }

  @Test
  void peopleKeepTheirDistance() {
    try (PlazaScene scene = new PlazaScene(2_000, 1)) {
      scene.step();
      assertThat(touching(scene)).isGreaterThan(100);

      steps(scene, 300);

      assertThat(touching(scene)).isLessThan(25);
    }
  }

  @Test
  void onlyThoseInEarshotFleeASiren() {
    try (PlazaScene scene = new PlazaScene(500, 1)) {
      World world = scene.world();
      Siren siren = new Siren(120, 24);
      Map<Long, Double> near = new HashMap<>();
      for (long person : scene.pedestrians()) {
        double distance = distance(world, person, siren);
        if (distance < Siren.EARSHOT) {
          near.put(person, distance);
        }
      }
      world.signals(Siren.class).broadcast(siren);
      scene.step();
      assertThat(near).isNotEmpty();
      assertThat(feeling(scene, Feeling.FLEEING)).containsExactlyElementsIn(near.keySet());

      steps(scene, 30);
      near.keySet().removeAll(feeling(scene, Feeling.STUNNED));
      near.forEach(
          (person, was) -> assertThat(distance(world, person, siren)).isGreaterThan(was + 2));

      steps(scene, 20);
      assertThat(feeling(scene, Feeling.FLEEING)).containsNoneIn(near.keySet());
    }
  }

  @Test
  void aClickStunsOnePersonWhoStandsStillAndThenWalksOn() {
    try (PlazaScene scene = new PlazaScene(500, 1)) {
      World world = scene.world();
      long person = scene.pedestrians()[3];
      scene.step();
      Position where = world.get(person, Position.class);

      scene.click(where.x(), where.y());
      scene.step();
      assertThat(feeling(scene, Feeling.STUNNED)).containsExactly(person);

      world.signals(Siren.class).broadcast(new Siren(where.x() + 1, where.y()));
      steps(scene, 115);
      assertThat(world.get(person, Position.class)).isEqualTo(where);

      steps(scene, 10);
      assertThat(world.get(person, Position.class)).isNotEqualTo(where);
    }
  }

  @Test
  void passersByStopAtAStallAndThenWalkOn() {
    try (PlazaScene scene = new PlazaScene(500, 1)) {
      World world = scene.world();
      steps(scene, Pitch.TICKS_APART + 30);
      Map<Long, Position> lookers = new HashMap<>();
      feeling(scene, Feeling.LOOKING)
          .forEach(one -> lookers.put(one, world.get(one, Position.class)));
      steps(scene, 60);
      lookers.keySet().retainAll(feeling(scene, Feeling.LOOKING));

      assertThat(lookers.size()).isAtLeast(5);
      for (Position was : lookers.values()) {
        assertThat(Math.hypot(offCentre(was.x()), offCentre(was.y())))
            .isLessThan(Pitch.REACH + 1.0);
      }
      assertThat(meanDistance(world, lookers)).isLessThan(0.5);
      steps(scene, 240);
      assertThat(feeling(scene, Feeling.LOOKING)).containsNoneIn(lookers.keySet());
      assertThat(meanDistance(world, lookers)).isGreaterThan(3);
    }
  }

  @Test
  void theRunIsTheSameOnAnyNumberOfThreadsAndWhetherDrawnOrNot() {
    try (PlazaScene serial = new PlazaScene(10_000, 1);
        PlazaScene parallel = new PlazaScene(10_000, 4)) {
      steps(serial, 60);
      steps(parallel, 30);
      parallel.draw();
      steps(parallel, 30);

      assertThat(parallel.world().hash()).isEqualTo(serial.world().hash());
    }
  }

  private static void steps(Scene scene, int count) {
    for (int i = 0; i < count; i++) {
      scene.step();
    }
  }

  private static double meanDistance(World world, Map<Long, Position> from) {
    return from.entrySet().stream()
        .mapToDouble(
            was -> distance(world, was.getKey(), new Siren(was.getValue().x(), was.getValue().y())))
        .average()
        .orElseThrow();
  }

  private static float offCentre(float coordinate) {
    return Math.abs(coordinate - City.centre(coordinate));
  }

  private static double distance(World world, long person, Siren siren) {
    Position p = world.get(person, Position.class);
    return Math.hypot(p.x() - siren.x(), p.y() - siren.y());
  }

  private static List<Long> feeling(PlazaScene scene, Feeling feeling) {
    return Arrays.stream(scene.pedestrians())
        .filter(person -> scene.world().get(person, Mood.class).feeling() == feeling)
        .boxed()
        .toList();
  }

  /** Counts the people who have someone within 35 cm. */
  private static int touching(PlazaScene scene) {
    CrowdQuery.Near near = CrowdQuery.near(scene.world());
    int count = 0;
    for (long person : scene.pedestrians()) {
      Position p = scene.world().get(person, Position.class);
      near.nearest(p.x(), p.y(), 0.35f, 1, other -> other.entity() != person);
      count += near.next() ? 1 : 0;
    }
    return count;
  }
}
