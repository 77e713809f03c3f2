package dev.phalanx.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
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
    times.put(Side.FLEKS, List.of(35.0, 9.0, 9.0));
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
  void aPeerThatSatOutMakesUpItsForksIfItTurnsOutTheBest() {
    Measurement lucky = Workload.ITERATE.by(Side.ARTEMIS, 10);
    Measurement steady = Workload.ITERATE.by(Side.FLEKS, 10);
    Iterator<Double> luckyTimes = List.of(1.0, 1.0, 90.0, 90.0, 90.0).iterator();
    Rounds rounds = new Rounds(List.of(lucky, steady), 5);
    List<Measurement> order = new ArrayList<>();

    for (Measurement next = rounds.next(); next != null; next = rounds.next()) {
      rounds.record(next, next.equals(lucky) ? luckyTimes.next() : 20);
      order.add(next);
    }

    assertThat(order.subList(0, 4)).containsExactly(lucky, steady, lucky, lucky).inOrder();
    assertThat(Collections.frequency(order, steady)).isEqualTo(5);
  }

  @Test
  void scoresTheMedianForkWhateverTheLuckiestAndTheUnluckiestTook() {
    Rounds rounds = new Rounds(List.of(OURS), 7);
    for (double value : new double[] {104, 9000, 100, 10, 110, 108}) {
      rounds.record(OURS, value);
    }

    assertThat(rounds.record(OURS, 102)).isEqualTo(new Score(104, 5, 7));
  }

  @Test
  void aReadingIsKeptAsItIs() {
    Rounds rounds = new Rounds(List.of(Reading.ALLOCATED_PER_ENTITY), 3);

    assertThat(rounds.record(rounds.next(), 0)).isEqualTo(new Score(0, 0, 1));
    assertThat(rounds.next()).isNull();
  }
}
