package dev.phalanx.benchmarks;

import dev.phalanx.benchmarks.report.MarkdownReport;
import dev.phalanx.benchmarks.report.Numbers;
import dev.phalanx.benchmarks.report.Results;
import dev.phalanx.benchmarks.report.SvgChart;
import dev.phalanx.benchmarks.run.Effort;
import dev.phalanx.benchmarks.run.Measurer;
import dev.phalanx.benchmarks.run.Rounds;
import dev.phalanx.benchmarks.suite.Measurement;
import dev.phalanx.benchmarks.suite.Row;
import dev.phalanx.benchmarks.suite.Score;
import dev.phalanx.benchmarks.suite.Side;
import dev.phalanx.benchmarks.suite.Suite;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Runs the suite on this JDK, stores the raw results, and writes the table and the chart. */
@Command(
    name = "benchmarks",
    sortOptions = false,
    description =
        "Measures Phalanx beside plain arrays and its peers. Writes jdk-N.json for this JDK, then results.md, sides.md and results.svg for all the JDKs in the folder.")
public final class Main implements Callable<Integer> {
  @Option(
      names = "--only",
      split = ",",
      paramLabel = "ROW",
      description =
          "Rows to run, by name or first words: spawn picks spawn-template, spawn-values and so on.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--sides",
      split = ",",
      paramLabel = "SIDE",
      description =
          "Sides to run, out of phalanx, objects, arrays, artemis, dominion, ashley and fleks.")
  private List<String> sides = new ArrayList<>();

  @Option(
      names = "--rounds",
      description =
          "How often to go through the timed cases (${DEFAULT-VALUE}). The median counts.")
  private int rounds = 5;

  @Option(
      names = "--short",
      description = "One round of brief forks, without the games unless --only names them.")
  private boolean brief;

  @Option(names = "--long", description = "Forks of twice the usual length.")
  private boolean thorough;

  @Option(
      names = "--all",
      description = "The extra rows too: other sizes, the debugger, the compiler and more.")
  private boolean all;

  @Option(
      names = "--keep",
      description =
          "Keep this JDK's earlier results for what is not run now. Without it they are replaced.")
  private boolean keep;

  @Option(
      names = "--report",
      description = "Measure nothing, and write the table and the chart from the stored results.")
  private boolean reportOnly;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where results go (${DEFAULT-VALUE}).")
  private Path folder = Path.of("benchmarks", "target", "results");

  @Option(names = "--list", description = "Print the names of the rows.")
  private boolean list;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Print this.")
  boolean help;

  @CommandLine.Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandLine.Model.CommandSpec spec;

  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> {
              if (!(failure instanceof IOException)) {
                throw failure;
              }
              command.getErr().println(failure);
              return 1;
            });
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Row> rows = chosenRows();
    PrintWriter out = spec.commandLine().getOut();
    if (list) {
      rows.forEach(row -> out.printf("%-27s %s%n", row.name(), row.title()));
      return 0;
    }
    List<Measurement> measurements = chosenMeasurements(rows);
    Files.createDirectories(folder);
    boolean complete = reportOnly || measure(rows, measurements, out);
    List<Results> runs = Results.readAll(folder);
    if (runs.isEmpty()) {
      throw usage("There are no results in " + folder + ". Run the suite, or give --out.");
    }
    if (reportOnly) {
      report(rows);
    }
    out.printf(
        "%n%s%nWrote results.md, sides.md and results.svg in %s%n",
        MarkdownReport.of(rows, runs), folder);
    return complete ? 0 : 1;
  }

  /**
   * Returns whether all went well. Results are stored as they come, so a stopped run loses none.
   */
  private boolean measure(List<Row> rows, List<Measurement> measurements, PrintWriter out)
      throws IOException, InterruptedException {
    if (rounds < 1) {
      throw usage("--rounds is " + rounds + ". Give 1 or more.");
    }
    Rounds plan = new Rounds(measurements, brief ? 1 : rounds);
    Effort effort = effort();
    Results results =
        Results.here(
            effort.describe(plan.count())
                + (keep ? ", with some results kept from earlier runs" : ""));
    if (keep) {
      Results.readAll(folder).stream()
          .filter(earlier -> earlier.jdk() == results.jdk())
          .forEach(earlier -> results.scores().putAll(earlier.scores()));
    }
    Measurer measurer = new Measurer(effort, plan.count());
    List<Row> reported =
        Suite.ROWS.stream()
            .filter(row -> rows.contains(row) || (keep && Suite.USUAL.contains(row)))
            .toList();
    boolean complete = true;
    for (Measurement measurement = plan.next(); measurement != null; measurement = plan.next()) {
      out.printf("%s %-40s", plan.progress(), measurement.id()).flush();
      try {
        double value = measurer.measure(measurement);
        results.scores().put(measurement.id(), plan.record(measurement, value));
        out.println(Numbers.score(new Score(value, 0, 1), measurement.unit()));
      } catch (RunnerException | IOException e) {
        results.scores().remove(measurement.id());
        out.println("failed");
        e.printStackTrace(spec.commandLine().getErr());
        complete = false;
      }
      results.writeTo(folder);
      report(reported);
    }
    return complete;
  }

  private Effort effort() {
    if (brief) {
      return Effort.SHORT;
    }
    return thorough ? Effort.LONG : Effort.USUAL;
  }

  private void report(List<Row> rows) throws IOException {
    List<Results> runs = Results.readAll(folder);
    Files.writeString(folder.resolve("results.md"), MarkdownReport.of(rows, runs));
    Files.writeString(folder.resolve("sides.md"), MarkdownReport.ofEverySide(rows, runs));
    Files.writeString(folder.resolve("results.svg"), SvgChart.of(rows, runs));
  }

  private List<Row> chosenRows() {
    for (String name : only) {
      if (Suite.ROWS.stream().noneMatch(row -> row.isNamedBy(name))) {
        throw usage("There is no row " + name + ". --list prints the names.");
      }
    }
    if (only.isEmpty()) {
      if (all) {
        return Suite.ROWS;
      }
      return brief ? Suite.SHORT : Suite.USUAL;
    }
    return Suite.ROWS.stream().filter(row -> only.stream().anyMatch(row::isNamedBy)).toList();
  }

  private List<Measurement> chosenMeasurements(List<Row> rows) {
    List<String> families = Stream.of(Side.values()).map(Side::family).distinct().toList();
    for (String side : sides) {
      if (!families.contains(side)) {
        throw usage("There is no side " + side + ". Choose from " + families + ".");
      }
    }
    List<Measurement> chosen =
        rows.stream()
            .flatMap(row -> row.measurements().stream())
            .distinct()
            .filter(measurement -> sides.isEmpty() || sides.contains(measurement.side().family()))
            .toList();
    if (chosen.isEmpty()) {
      throw usage("None of the rows " + only + " has one of the sides " + sides + ".");
    }
    return chosen;
  }

  private ParameterException usage(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
