package dev.phalanx.battle.cli;

import static java.util.Objects.requireNonNull;

import dev.phalanx.battle.scenario.ScenarioFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Prints what the author of a scenario starts from. */
@Command(
    name = "scenario",
    description = "Prints the default scenario, to edit for run --scenario.")
final class ScenarioCommand implements Runnable {
  @Spec @Nullable CommandSpec spec;

  @Option(names = "--schema", description = "Print the JSON Schema of scenarios instead.")
  boolean schema;

  @Override
  public void run() {
    String text = schema ? ScenarioFile.jsonSchema() : ScenarioFile.standardText();
    requireNonNull(spec).commandLine().getOut().append(text).flush();
  }
}
