package dev.phalanx.benchmarks.suite;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.artemis.Component;
import com.artemis.PooledComponent;
import dev.phalanx.benchmarks.battle.ColdBattleTrial;
import dev.phalanx.benchmarks.components.PeerComponent;
import dev.phalanx.benchmarks.trial.Inputs;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AgreementTest {
  @ParameterizedTest
  @EnumSource(names = "BATTLE_COLD", mode = EnumSource.Mode.EXCLUDE)
  void everySideReachesTheSameStates(Workload workload) {
    List<Long> expected = states(workload, Collections.min(workload.sides().keySet()));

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
  void theColdBattleEndsWhereTheWarmOneStarts() {
    try (Trial cold = Workload.BATTLE_COLD.by(Side.PHALANX, 500).setUp();
        Trial warm = Workload.BATTLE.by(Side.PHALANX, 500).setUp()) {
      assertThat(cold.digest()).isNotEqualTo(warm.digest());
      for (int step = 0; step < ColdBattleTrial.STEPS; step++) {
        cold.run();
      }
      assertThat(cold.digest()).isEqualTo(warm.digest());
    }
  }

  /** Long enough for every unit to be picked again, and for dead units' ids to be reused. */
  @ParameterizedTest
  @EnumSource(names = {"STATUS", "CHANGES", "TREE", "HUNTERS", "REPLACE", "SPRITES"})
  void theSidesStillAgreeOnceThePicksHaveComeRound(Workload workload) {
    Map<Side, Long> ends = new EnumMap<>(Side.class);
    for (Side side : workload.sides().keySet()) {
      try (Trial trial = workload.by(side, 200).setUp()) {
        for (int tick = 0; tick < 250; tick++) {
          trial.run();
        }
        ends.put(side, trial.digest());
      }
    }

    assertWithMessage("%s", ends).that(Set.copyOf(ends.values())).hasSize(1);
  }

  @Test
  void onlyTheCopyOfTheComponentsIsPooled() {
    assertThat(dev.phalanx.benchmarks.pooled.components.PeerComponent.class.getSuperclass())
        .isEqualTo(PooledComponent.class);
    assertThat(PeerComponent.class.getSuperclass()).isEqualTo(Component.class);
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
