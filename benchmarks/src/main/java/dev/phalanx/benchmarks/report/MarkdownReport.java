package dev.phalanx.benchmarks.report;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.suite.Goal;
import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Row;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the targets with every JDK side by side, then each JDK's measurements. */
public final class MarkdownReport {
  private static final String ABSENT = "–";

  private final StringBuilder text = new StringBuilder();

  private MarkdownReport() {}

  /** Returns the report on those of the rows that were measured. */
  public static String of(List<Row> rows, List<Results> runs) {
    MarkdownReport report = new MarkdownReport();
    report.text.append("# Benchmark results\n");
    if (runs.size() > 1) {
      report.sideBySide(rows, runs);
    }
    runs.forEach(run -> report.details(rows, run, runs.size() == 1));
    return report.text.toString();
  }

  private void sideBySide(List<Row> rows, List<Results> runs) {
    text.append("\n## Targets\n\n");
    header(
        Stream.concat(Stream.of("Row", "Target"), runs.stream().map(run -> "JDK " + run.jdk()))
            .toList());
    for (Row row : rows) {
      for (Goal goal : row.goals()) {
        if (runs.stream().anyMatch(run -> row.figure(goal, run.scores()).isPresent())) {
          List<String> cells = new ArrayList<>(List.of(row.title(), target(row, goal)));
          runs.forEach(
              run -> cells.add((figure(row, goal, run) + " " + verdict(row, goal, run)).strip()));
          line(cells);
        }
      }
    }
  }

  private void details(List<Row> rows, Results run, boolean withTargets) {
    text.append("\n## JDK ")
        .append(run.jdk())
        .append("\n\n")
        .append(run.jvm())
        .append(" on ")
        .append(run.cpu())
        .append(".\n")
        .append("Method: ")
        .append(run.method())
        .append(".\n")
        .append("There are 100,000 entities and one thread unless stated.\n\n");
    List<String> titles = new ArrayList<>(List.of("Row", "Phalanx"));
    Side.PEERS.forEach(peer -> titles.add(peer.label()));
    titles.add("Baseline");
    if (withTargets) {
      titles.addAll(List.of("Ratio", "Target", "Result"));
    }
    header(titles);
    for (Row row : rows) {
      if (run.scores().containsKey(row.subject().id())) {
        line(cells(row, run).subList(0, titles.size()));
      }
    }
  }

  private static List<String> cells(Row row, Results run) {
    List<String> cells = new ArrayList<>(List.of(row.title(), score(row.subject(), run)));
    cells.addAll(
        row.peers().isEmpty()
            ? Collections.nCopies(Side.PEERS.size(), "")
            : row.peers().stream().map(peer -> score(peer, run)).toList());
    cells.add(
        row.baselineScore(run.scores())
            .map(score -> Numbers.score(score, row.subject().unit()))
            .orElse(row.baseline() == null ? "" : ABSENT));
    cells.add(perGoal(row, goal -> goal.kind() == Goal.Kind.AMOUNT ? "" : figure(row, goal, run)));
    cells.add(perGoal(row, goal -> target(row, goal)));
    cells.add(perGoal(row, goal -> verdict(row, goal, run)));
    return cells;
  }

  private static String perGoal(Row row, Function<Goal, String> cell) {
    return row.goals().stream().map(cell).collect(Collectors.joining("<br>"));
  }

  private static String score(Measurement measurement, Results run) {
    Score score = run.scores().get(measurement.id());
    return score == null ? ABSENT : Numbers.score(score, measurement.unit());
  }

  private static String figure(Row row, Goal goal, Results run) {
    return row.figure(goal, run.scores())
        .map(figure -> quantity(row, goal, figure, 3))
        .orElse(ABSENT);
  }

  private static String quantity(Row row, Goal goal, double value, int digits) {
    return goal.kind() == Goal.Kind.AMOUNT
        ? Numbers.round(value, digits) + " " + row.subject().unit()
        : Numbers.ratio(value);
  }

  private static String target(Row row, Goal goal) {
    String against =
        switch (goal.kind()) {
          case BEATS_PEERS -> " the speed of the best peer";
          case BEATS_BASELINE -> " the speed of " + requireNonNull(row.baseline()).label();
          case NEAR_BASELINE -> " the cost of " + requireNonNull(row.baseline()).label();
          case AMOUNT -> "";
        };
    if (goal.bound().isEmpty()) {
      return "none; times" + against;
    }
    return (goal.kind().moreIsBetter() ? "≥ " : "≤ ")
        + quantity(row, goal, goal.bound().orElseThrow(), 4)
        + against;
  }

  private static String verdict(Row row, Goal goal, Results run) {
    Optional<Double> figure = row.figure(goal, run.scores());
    if (figure.isEmpty()) {
      return "";
    }
    List<String> words = new ArrayList<>();
    if (goal.bound().isPresent()) {
      words.add(goal.isMetBy(figure.get()) ? "met" : "**missed**");
    }
    if (goal.kind() == Goal.Kind.BEATS_PEERS) {
      if (figure.get() < 1) {
        words.add("a peer wins");
      }
      if (!row.peers().stream().allMatch(peer -> run.scores().containsKey(peer.id()))) {
        words.add("not all peers ran");
      }
    }
    return String.join(", ", words);
  }

  private void header(List<String> titles) {
    line(titles);
    line(Collections.nCopies(titles.size(), "---"));
  }

  private void line(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }
}
