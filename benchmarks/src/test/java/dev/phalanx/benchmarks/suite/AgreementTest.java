package dev.phalanx.benchmarks.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
  @ParameterizedTest
  @EnumSource
  void everySideReachesTheSameStates(Workload workload) {
    List<Long> expected = states(workload, Side.PHALANX);

    assertWithMessage("the workload changes something")
        .that(Set.copyOf(expected).size())
        .isGreaterThan(1);
    assertThat(workload.sides().size()).isGreaterThan(1);
    for (Side side : workload.sides().keySet()) {
      assertWithMessage("%s by %s", workload, side)
          .that(states(workload, side))
          .isEqualTo(expected);
    }
  }

  @Test
  void theRowsTimeExactlyTheSidesThatAreChecked() {
    Set<List<?>> timed = new HashSet<>();
    for (Row row : Suite.ROWS) {
      for (Measurement measurement : row.measurements()) {
        if (measurement instanceof Case one) {
          timed.add(List.of(one.workload(), one.side()));
        }
      }
    }

    assertThat(timed)
        .containsExactlyElementsIn(
            Stream.of(Workload.values())
                .flatMap(
                    workload ->
                        workload.sides().keySet().stream().map(side -> List.of(workload, side)))
                .toList());
  }

  /**
   * Returns the digest after each half of three operations, at a size that needs a second chunk.
   */
  private static List<Long> states(Workload workload, Side side) {
    int entities = workload == Workload.SMALL_TICK ? 100 : Inputs.CHUNK_ROWS + 300;
    List<Long> states = new ArrayList<>();
    try (Trial trial = workload.by(side, entities).setUp()) {
      for (int operation = 0; operation < 3; operation++) {
        trial.run();
        states.add(trial.digest());
        trial.undo();
        states.add(trial.digest());
      }
    }
    return states;
  }
}
