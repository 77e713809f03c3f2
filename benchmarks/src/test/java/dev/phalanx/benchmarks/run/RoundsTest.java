package dev.phalanx.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Workload;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoundsTest {
  private static final Measurement OURS = Workload.ITERATE.by(Side.PHALANX, 10);

  @Test
  void repeatsOnlyPeersThatCouldBeTheBest() {
    Map<Side, List<Double>> times = new EnumMap<>(Side.class);
    times.put(Side.PHALANX, List.of(500.0, 500.0, 500.0));
    times.put(Side.ARTEMIS, List.of(10.0, 10.0, 10.0));
    times.put(Side.FLEKS, List.of(90.0, 9.0, 9.0));
    times.put(Side.DOMINION, List.of(30.0, 30.0, 30.0));
    times.put(Side.ASHLEY, List.of(110.0, 110.0, 110.0));
    Rounds rounds =
        new Rounds(
            times.keySet().stream()
                .<Measurement>map(side -> Workload.ITERATE.by(side, 10))
                .toList(),
            3);
    Map<Side, Integer> forks = new EnumMap<>(Side.class);

    for (Measurement next = rounds.next(); next != null; next = rounds.next()) {
      int earlier = forks.merge(next.side(), 1, Integer::sum) - 1;
      rounds.record(next, times.get(next.side()).get(earlier));
    }

    assertThat(forks)
        .containsExactly(
            Side.PHALANX, 3, Side.ARTEMIS, 3, Side.FLEKS, 3, Side.DOMINION, 2, Side.ASHLEY, 1);
  }

  @Test
  void scoresTheGeometricMeanWithItsErrorAcrossForks() {
    Rounds rounds = new Rounds(List.of(OURS), 3);
    rounds.record(OURS, 110);
    assertThat(rounds.record(OURS, 121).error()).isEqualTo(0.0);

    Score score = rounds.record(OURS, 100);

    // The logarithms' deviation is ln 1.1, and Student's t for three samples is 4.303.
    assertThat(score.value()).isWithin(1e-9).of(110);
    assertThat(score.error())
        .isWithin(0.01)
        .of(110 * Math.sinh(4.303 * Math.log(1.1) / Math.sqrt(3)));
  }

  @Test
  void aReadingIsKeptAsItIs() {
    Rounds rounds = new Rounds(List.of(Reading.ALLOCATED_PER_ENTITY), 3);

    assertThat(rounds.record(rounds.next(), 0)).isEqualTo(new Score(0, 0));
    assertThat(rounds.next()).isNull();
  }
}
