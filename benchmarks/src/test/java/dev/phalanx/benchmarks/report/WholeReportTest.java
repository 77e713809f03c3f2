package dev.phalanx.benchmarks.report;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.benchmarks.suite.Row;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Suite;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WholeReportTest {
  @Test
  void everyRowCanBeReportedAndCharted() throws IOException {
    Results results = Results.here("made up");
    Suite.ROWS.stream()
        .flatMap(row -> row.measurements().stream())
        .forEach(measurement -> results.scores().put(measurement.id(), new Score(10, 1, 5)));

    String table = MarkdownReport.of(Suite.ROWS, List.of(results));
    String chart = SvgChart.of(Suite.ROWS, List.of(results));

    for (Row row : Suite.ROWS) {
      assertThat(table).contains("| " + row.title() + " |");
    }
    assertThat(chart).contains("Chase");
  }
}
