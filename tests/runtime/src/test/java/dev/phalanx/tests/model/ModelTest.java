package dev.phalanx.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * Takes seeded operations on one thread, on several, and with restores in between. The first two
 * runs must equal the model, and all three each other, down to handles, orders and hashes.
 */
class ModelTest {
  private static final int STEPS = 40;

  @Property(tries = 8, seed = "4096", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void worldsFollowTheModelAndEachOther(@ForAll long seed) {
    List<Operation> operations = Operation.listFrom(seed, STEPS);
    Model serialModel = new Model();
    Model threadedModel = new Model();
    try (Run serial = new Run(1);
        Run threaded = new Run(4);
        TimeTraveller traveller = new TimeTraveller(seed)) {
      for (int step = 0; step < STEPS; step++) {
        Operation operation = operations.get(step);
        try {
          Run.Outcome expected = serial.apply(operation, serialModel);
          assertSame(threaded.apply(operation, threadedModel), expected);
          assertSame(traveller.apply(operation), expected);
        } catch (AssertionError | RuntimeException e) {
          throw new AssertionError("At step " + step + ", " + operation + ": " + e.getMessage(), e);
        }
      }
      assertWithMessage("several threads shared rows").that(threaded.crew.everShared()).isTrue();
    }
  }

  // Journals are too long to print.
  private static void assertSame(Run.Outcome actual, Run.Outcome expected) {
    expected
        .journal()
        .forEach(
            (topic, entries) ->
                assertWithMessage("%s as in the serial, undisturbed run", topic)
                    .that(entries.equals(actual.journal().get(topic)))
                    .isTrue());
    assertWithMessage("hash").that(actual.hash()).isEqualTo(expected.hash());
  }
}
