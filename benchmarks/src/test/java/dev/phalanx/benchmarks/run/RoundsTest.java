package dev.phalanx.benchmarks.run;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoundsTest {
  @Test
  void keepsTheFastestAndRepeatsOnlyPeersThatCouldBeTheBest() {
    Map<Side, Double> times =
        Map.of(Side.PHALANX, 100.0, Side.ARTEMIS, 10.0, Side.FLEKS, 25.0, Side.ASHLEY, 31.0);
    Rounds rounds =
        new Rounds(
            Stream.of(Side.PHALANX, Side.ARTEMIS, Side.FLEKS, Side.ASHLEY)
                .<Measurement>map(side -> Workload.ITERATE.by(side, 10))
                .toList(),
            2);
    List<String> kept = new ArrayList<>();

    for (Measurement next = rounds.next(); next != null; next = rounds.next()) {
      double noise = kept.size() < 4 ? 0 : next.side() == Side.FLEKS ? -5 : 5;
      kept.add(
          next.side()
              + " "
              + rounds.record(next, new Score(times.get(next.side()) + noise, 0)).value());
    }

    assertThat(kept.subList(4, kept.size()))
        .containsExactly("PHALANX 100.0", "ARTEMIS 10.0", "FLEKS 20.0")
        .inOrder();
  }
}
