package dev.phalanx.benchmarks.report;

import static java.util.Objects.requireNonNull;

import dev.phalanx.benchmarks.suite.Case;
import dev.phalanx.benchmarks.suite.Goal;
import dev.phalanx.benchmarks.suite.Row;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws Phalanx's speed over the best peer's and the baselines', with a bar for each JDK. */
public final class SvgChart {
  private static final int WIDTH = 960;
  private static final int MARGIN = 16;
  private static final int PLOT_LEFT = 470;
  private static final int PLOT_RIGHT = WIDTH - 60;
  private static final int BAR = 12;
  private static final List<String> COLOURS = List.of("#1f6fb5", "#e08a1e", "#3d9970", "#8e5fb0");
  private static final double[] GRID = {
    0.01, 0.03, 0.1, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, 5, 10, 30, 100, 300, 1000, 3000
  };
  private static final int GRID_GAP = 42;
  private static final int LABEL_WIDTH = 50;

  private final List<Results> runs;
  private final StringBuilder body = new StringBuilder();
  private int y = 28;

  /** A goal with a bound, and the row that it belongs to. */
  private record Entry(Row row, Goal goal) {
    Optional<Double> speed(Results run) {
      return row.figure(goal, run.scores()).map(this::asSpeed);
    }

    double asSpeed(double figure) {
      return goal.kind().moreIsBetter() ? figure : 1 / figure;
    }

    double target() {
      return asSpeed(goal.bound().orElseThrow());
    }

    String label() {
      return goal.kind() == Goal.Kind.BEATS_PEERS
          ? row.title()
          : row.title() + " / " + requireNonNull(row.baseline()).label();
    }
  }

  /** A logarithmic axis. */
  private record Axis(double low, double high) {
    double x(double speed) {
      return PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * Math.log(speed / low) / Math.log(high / low);
    }
  }

  private SvgChart(List<Results> runs) {
    this.runs = runs;
  }

  /** Returns the chart of the timed rows whose target is a ratio and that were measured. */
  public static String of(List<Row> rows, List<Results> runs) {
    Map<Boolean, List<Entry>> byPeers =
        rows.stream()
            .filter(row -> row.subject() instanceof Case)
            .flatMap(
                row ->
                    row.goals().stream()
                        .filter(goal -> goal.bound().isPresent() && goal.kind() != Goal.Kind.AMOUNT)
                        .map(goal -> new Entry(row, goal)))
            .filter(entry -> runs.stream().anyMatch(run -> entry.speed(run).isPresent()))
            .collect(
                Collectors.partitioningBy(entry -> entry.goal().kind() == Goal.Kind.BEATS_PEERS));
    SvgChart chart = new SvgChart(runs);
    chart.panel(
        "Speed of Phalanx over the fastest of the JVM peers",
        byPeers.getOrDefault(true, List.of()));
    chart.panel(
        "Speed of Phalanx over each row's baseline", byPeers.getOrDefault(false, List.of()));
    chart.legend();
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="12">
        <rect width="%1$d" height="%2$d" fill="#fff"/>
        %3$s</svg>
        """,
        WIDTH,
        chart.y,
        chart.body);
  }

  private void panel(String title, List<Entry> entries) {
    if (entries.isEmpty()) {
      return;
    }
    text(MARGIN, y, "font-size=\"15\" font-weight=\"bold\"", title);
    y += 28;
    var range =
        entries.stream()
            .flatMap(
                entry ->
                    Stream.concat(
                        Stream.of(1.0, entry.target()),
                        runs.stream().flatMap(run -> entry.speed(run).stream())))
            .mapToDouble(Double::doubleValue)
            .summaryStatistics();
    Axis axis = new Axis(range.getMin() / 1.1, range.getMax() * 1.1);
    int height = runs.size() * BAR + 10;
    grid(axis, entries.size() * height);
    for (Entry entry : entries) {
      bars(entry, axis, height);
      y += height;
    }
    y += 32;
  }

  private void grid(Axis axis, int height) {
    double last = Double.NEGATIVE_INFINITY;
    for (double speed : GRID) {
      double x = axis.x(speed);
      boolean hasRoom = x - last >= GRID_GAP && Math.abs(x - axis.x(1)) >= GRID_GAP;
      if (speed == 1 || (hasRoom && speed >= axis.low() && speed <= axis.high())) {
        rect(x - 0.5, y, 1, height, speed == 1 ? "#555" : "#e3e3e3");
        text(x, y - 6, "text-anchor=\"middle\" fill=\"#555\"", Numbers.ratio(speed));
        last = x;
      }
    }
  }

  private void bars(Entry entry, Axis axis, int height) {
    text(PLOT_LEFT - 10, y + height / 2.0 + 4, "text-anchor=\"end\"", entry.label());
    double level = axis.x(1);
    double target = axis.x(entry.target());
    for (int i = 0; i < runs.size(); i++) {
      Optional<Double> speed = entry.speed(runs.get(i));
      if (speed.isPresent()) {
        double end = axis.x(speed.get());
        int top = y + 5 + i * BAR;
        rect(Math.min(level, end), top, Math.max(1, Math.abs(end - level)), BAR - 1, colour(i));
        double tip = Math.max(level, end);
        boolean targetInTheWay = target > tip && target < tip + LABEL_WIDTH;
        text(
            (targetInTheWay ? target : tip) + 6,
            top + 10,
            "font-size=\"11\"",
            Numbers.ratio(speed.get()));
      }
    }
    rect(target - 1, y + 2, 2, height - 4, "#000");
  }

  private void legend() {
    for (int i = 0; i < runs.size(); i++) {
      rect(MARGIN, y - 10, BAR, BAR, colour(i));
      text(MARGIN + 20, y, "", "JDK " + runs.get(i).jdk() + " on " + runs.get(i).cpu());
      y += 18;
    }
    rect(MARGIN + 5, y - 11, 2, 14, "#000");
    text(MARGIN + 20, y, "", "Target. Further right is faster, and the scales are logarithmic.");
    y += 18;
  }

  private static String colour(int run) {
    return COLOURS.get(run % COLOURS.size());
  }

  private void rect(double left, double top, double width, double height, String fill) {
    body.append(
        String.format(
            Locale.ROOT,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"/>\n",
            left,
            top,
            width,
            height,
            fill));
  }

  private void text(double left, double baseline, String attributes, String words) {
    String escaped = words.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    body.append(
        String.format(
            Locale.ROOT,
            "<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n",
            left,
            baseline,
            attributes,
            escaped));
  }
}
