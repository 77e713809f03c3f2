package dev.phalanx.benchmarks.hosts;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.benchmarks.hosts.Scenario.Event;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class OracleTest {
  private record Outcome(List<Event> events, long hash) {}

  @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
  void theLayerDoesToEachObjectWhatTheOracleDoes(@ForAll long seed) {
    Set<String> seen = new HashSet<>();
    try (Scenario<Long> layer =
            new Scenario<>(seed, (catalog, backend) -> new LayerSkirmish(catalog, backend, 1, 0));
        Scenario<Body> oracle = new Scenario<>(seed, PlainSkirmish::new)) {
      for (int step = 0; step < 60; step++) {
        List<Event> expected = byObject(oracle.step(6));
        List<Event> actual = byObject(layer.step(6));
        assertWithMessage("step %s", step).that(names(actual)).isEqualTo(names(expected));
        for (int i = 0; i < expected.size(); i++) {
          assertWithMessage("%s for %s", actual.get(i), expected.get(i))
              .that(distance(actual.get(i).at(), expected.get(i).at()))
              .isLessThan(1e-3);
          seen.add(expected.get(i).what());
        }
      }
    }
    assertThat(seen).containsAtLeast("transform", "despawn", "thing 1");
  }

  @Property(tries = 2, seed = "2", shrinking = ShrinkingMode.OFF)
  void threadsChangeNeitherTheOpsNorTheHash(@ForAll long seed) {
    List<Outcome> expected = history(seed, 1, 0, 600);
    for (int threads : new int[] {2, 8}) {
      assertWithMessage("%s threads", threads)
          .that(history(seed, threads, 0, 600).equals(expected))
          .isTrue();
    }
  }

  @Property(tries = 5, seed = "3", shrinking = ShrinkingMode.OFF)
  void theFrameRateDoesNotChangeTheHash(@ForAll long seed) {
    List<Long> expected = history(seed, 1, 0, 20).stream().map(Outcome::hash).toList();
    for (int framesPerSecond : new int[] {30, 60, 144}) {
      assertThat(history(seed, 2, framesPerSecond, 20).stream().map(Outcome::hash).toList())
          .isEqualTo(expected);
    }
  }

  private static List<Outcome> history(long seed, int threads, int framesPerSecond, int actions) {
    List<Outcome> history = new ArrayList<>();
    try (Scenario<Long> scenario =
        new Scenario<>(
            seed,
            (catalog, backend) -> new LayerSkirmish(catalog, backend, threads, framesPerSecond))) {
      for (int step = 0; step < 25; step++) {
        history.add(
            new Outcome(scenario.step(actions), ((LayerSkirmish) scenario.game).world.hash()));
      }
    }
    return history;
  }

  private static List<Event> byObject(List<Event> events) {
    return events.stream().sorted(Comparator.comparingLong(Event::id)).toList();
  }

  private static List<String> names(List<Event> events) {
    return events.stream().map(event -> event.id() + ": " + event.what()).toList();
  }

  private static double distance(Transform a, Transform b) {
    return DoubleStream.of(
            a.x() - b.x(),
            a.y() - b.y(),
            a.z() - b.z(),
            a.qx() - b.qx(),
            a.qy() - b.qy(),
            a.qz() - b.qz(),
            a.qw() - b.qw(),
            a.scaleX() - b.scaleX(),
            a.scaleY() - b.scaleY(),
            a.scaleZ() - b.scaleZ())
        .map(Math::abs)
        .sum();
  }
}
