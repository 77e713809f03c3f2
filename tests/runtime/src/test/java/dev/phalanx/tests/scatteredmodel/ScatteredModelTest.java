package dev.phalanx.tests.scatteredmodel;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.Mode;
import dev.phalanx.tests.model.Crew;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Takes seeded steps on one thread, on several, and with restores in between. The first run must
 * equal the model, and the others the first, down to the order of visits and the hash.
 *
 * <p>The model calls an observer exactly when an entity starts or stops matching, so a world that
 * equals it has enters and exits in turn. For a longer search, run with {@code -Dseeds=100}.
 */
class ScatteredModelTest {
  @ParameterizedTest
  @CsvSource({"SERVER, 8", "STANDALONE, 2"})
  void smallWorldsFollowTheModel(Mode mode, int threads) {
    for (int seed = 0; seed < Integer.getInteger("seeds", 3); seed++) {
      follow(2L * seed + (mode == Mode.SERVER ? 0 : 1), mode, threads, 40, 100);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, SERVER, 2", "2, STANDALONE, 8"})
  void worldsOfSeveralChunksFollowTheModel(long seed, Mode mode, int threads) {
    follow(seed, mode, threads, 5000, 10);
  }

  private static void follow(long seed, Mode mode, int threads, int population, int steps) {
    boolean isCrowded = population > 4096;
    Model model = new Model(mode == Mode.SERVER);
    Picker picker = new Picker(seed, model.store, population);
    Map<Key<?, ?>, Set<Object>> askedBefore = new HashMap<>();
    try (Run serial = new Run(1, mode, false);
        Run threaded = new Run(threads, mode, isCrowded);
        TimeTraveller traveller = new TimeTraveller(seed, mode)) {
      for (int number = 0; number < steps; number++) {
        Step step = picker.next(serial.world);
        try {
          Run.Outcome expected = serial.apply(step);
          model.follow(step, expected, serial.world);
          assertSame("on " + threads + " threads", threaded.apply(step), expected);
          assertSame("with restores", traveller.apply(step), expected);
          // Asking may bring an index up to date, so the worlds take turns and writes pile up.
          World asked = number % 2 == 0 ? traveller.world() : threaded.world;
          Key.ALL.forEach(key -> key.compare(asked, model.store, askedBefore));
          assertLookups(asked, model.store);
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError(
              "Seed %d, step %d, %s: %s"
                  .formatted(seed, number, step.getClass().getSimpleName(), e.getMessage()),
              e);
        }
      }
      if (isCrowded) {
        assertWithMessage("several threads shared rows")
            .that(threaded.script.crews().stream().map(Crew::everShared).toList())
            .doesNotContain(false);
      }
    }
  }

  // Outcomes are too long to print.
  private static void assertSame(String run, Run.Outcome actual, Run.Outcome expected) {
    for (Watch watch : Watch.ALL) {
      if (!Objects.equals(actual.visits().get(watch), expected.visits().get(watch))) {
        throw new AssertionError(watch + " differs " + run);
      }
    }
    assertWithMessage("same observers %s", run)
        .that(actual.calls().equals(expected.calls()))
        .isTrue();
    assertWithMessage("hash %s", run).that(actual.hash()).isEqualTo(expected.hash());
  }

  private static void assertLookups(World world, Store store) {
    MarkedLookup marked = MarkedLookup.of(world);
    LitLookup lit = LitLookup.of(world);
    TeamLookup teams = TeamLookup.of(world);
    BurnLookup burns = BurnLookup.of(world);
    for (Entity entity : store.entities.values()) {
      long handle = entity.handle;
      if (marked.has(handle) != entity.has(Marked.class)
          || lit.has(handle) != entity.has(Lit.class)
          || !Objects.equals(teams.has(handle) ? teams.get(handle) : null, entity.get(Team.class))
          || !Objects.equals(
              burns.has(handle) ? burns.get(handle) : null, entity.get(Burn.class))) {
        throw new AssertionError("A lookup is wrong about " + entity);
      }
    }
    for (long handle : store.dead) {
      if (world.isAlive(handle)
          || marked.has(handle)
          || lit.has(handle)
          || teams.has(handle)
          || burns.has(handle)) {
        throw new AssertionError("A lookup finds the dead " + Entities.toString(handle));
      }
    }
  }
}
