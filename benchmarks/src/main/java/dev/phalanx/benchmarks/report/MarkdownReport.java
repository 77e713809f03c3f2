package dev.phalanx.benchmarks.report;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Goal;
import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Row;
import dev.phalanx.benchmarks.suite.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes what was measured as tables, with every JDK side by side. */
public final class MarkdownReport {
  private static final String ABSENT = "–";

  /** Times scatter by this much between runs, so a row this close to its target has met it. */
  private static final double NOISE = 1.1;

  private static final int ENOUGH_FORKS = 5;

  private MarkdownReport() {}

  /** Returns a line for each goal that was measured, under a line on each run. */
  public static String of(List<Row> rows, List<Results> runs) {
    StringBuilder text = new StringBuilder();
    List<String> titles = new ArrayList<>(List.of("Row", "Target"));
    for (Results run : runs) {
      text.append("- " + run.jvm() + " on " + run.cpu() + ": " + run.method() + ".\n");
      titles.addAll(List.of("Phalanx, JDK " + run.jdk(), "Compared with", "Ratio"));
    }
    text.append('\n').append(header(titles));
    for (Row row : rows) {
      if (runs.stream().noneMatch(run -> run.scores().containsKey(row.subject().id()))) {
        continue;
      }
      String title = row.title();
      for (Goal goal : row.goals()) {
        List<String> cells = new ArrayList<>(List.of(title, target(row, goal)));
        for (Results run : runs) {
          cells.add(
              title.isEmpty() ? "" : amount(row.subject(), run.scores().get(row.subject().id())));
          cells.add(rival(row, goal, run.scores()));
          cells.add(result(row, goal, run.scores()));
        }
        text.append(line(cells));
        title = "";
      }
    }
    return text.toString();
  }

  /** Returns every side's median, with half the interquartile range and the number of its forks. */
  public static String ofEverySide(List<Row> rows, List<Results> runs) {
    StringBuilder text =
        new StringBuilder(
            header(
                Stream.concat(
                        Stream.of("Measurement"), runs.stream().map(run -> "JDK " + run.jdk()))
                    .toList()));
    for (Measurement one :
        rows.stream().flatMap(row -> row.measurements().stream()).distinct().toList()) {
      List<String> cells = new ArrayList<>(List.of(one.id()));
      for (Results run : runs) {
        Score score = run.scores().get(one.id());
        cells.add(
            score == null ? ABSENT : Numbers.score(score, one.unit()) + " (" + score.forks() + ")");
      }
      text.append(line(cells));
    }
    return text.toString();
  }

  private static String amount(Measurement measurement, @Nullable Score score) {
    if (score == null) {
      return ABSENT;
    }
    boolean tooFew = measurement instanceof Case && score.forks() < ENOUGH_FORKS;
    return Numbers.round(score.value(), 3)
        + " "
        + measurement.unit()
        + (tooFew ? " (forks: " + score.forks() + ")" : "");
  }

  private static String rival(Row row, Goal goal, Map<String, Score> scores) {
    return switch (goal.kind()) {
      case BEATS_PEERS ->
          row.bestPeer(scores)
              .map(peer -> peer.side().label() + ": " + amount(peer, scores.get(peer.id())))
              .orElse(ABSENT);
      case BEATS_BASELINE, NEAR_BASELINE ->
          requireNonNull(row.baseline()).label()
              + ": "
              + amount(row.subject(), row.baselineScore(scores).orElse(null));
      case AMOUNT -> "";
    };
  }

  private static String target(Row row, Goal goal) {
    if (goal.bound().isEmpty()) {
      return "none";
    }
    double bound = goal.bound().orElseThrow();
    return (goal.kind().moreIsBetter() ? "≥ " : "≤ ")
        + (goal.kind() == Goal.Kind.AMOUNT
            ? Numbers.round(bound, 4) + " " + row.subject().unit()
            : ratio(goal, bound));
  }

  private static String ratio(Goal goal, double value) {
    return Numbers.ratio(value) + (goal.kind().moreIsBetter() ? " speed" : " cost");
  }

  private static String result(Row row, Goal goal, Map<String, Score> scores) {
    Optional<Double> figure = row.figure(goal, scores);
    if (figure.isEmpty()) {
      return ABSENT;
    }
    List<String> words = new ArrayList<>();
    if (goal.kind() != Goal.Kind.AMOUNT) {
      words.add(ratio(goal, figure.get()));
    }
    verdict(row, goal, figure.get()).ifPresent(words::add);
    if (goal.kind() == Goal.Kind.BEATS_PEERS
        && !row.peers().stream().allMatch(peer -> scores.containsKey(peer.id()))) {
      words.add("not all peers ran");
    }
    return String.join(", ", words);
  }

  private static Optional<String> verdict(Row row, Goal goal, double figure) {
    if (goal.bound().isEmpty()) {
      return goal.kind().moreIsBetter() && figure < 1
          ? Optional.of("**slower**")
          : Optional.empty();
    }
    if (goal.isMetBy(figure, 1)) {
      return Optional.of("met");
    }
    boolean close = row.subject() instanceof Case && goal.isMetBy(figure, NOISE);
    return Optional.of(close ? "met within noise" : "**lost**");
  }

  private static String header(List<String> titles) {
    return line(titles) + line(Collections.nCopies(titles.size(), "---"));
  }

  private static String line(List<String> cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
