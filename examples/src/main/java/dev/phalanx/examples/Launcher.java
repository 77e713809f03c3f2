package dev.phalanx.examples;

import dev.phalanx.examples.boids.BoidsCommand;
import dev.phalanx.examples.pasture.PastureCommand;
import dev.phalanx.examples.plaza.PlazaCommand;
import dev.phalanx.examples.swarm.SwarmCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. With no arguments it lists the examples. */
@Command(
    name = "examples",
    description = "Runs one of Phalanx's examples.",
    synopsisSubcommandLabel = "EXAMPLE",
    commandListHeading = "Examples:%n",
    subcommands = {
      SwarmCommand.class,
      PlazaCommand.class,
      BoidsCommand.class,
      PastureCommand.class
    })
public final class Launcher implements Runnable {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private final CommandLine commandLine;

  private Launcher() {
    commandLine = new CommandLine(this);
  }

  public static void main(String[] args) {
    System.exit(execute(args));
  }

  /** Runs a command line and returns its exit code. */
  static int execute(String... args) {
    CommandLine launcher = new Launcher().commandLine;
    for (Example example : Example.ALL) {
      Runnable program = () -> example.main().accept(new String[0]);
      CommandSpec spec = CommandSpec.wrapWithoutInspection(program);
      spec.usageMessage().description(example.description());
      launcher.addSubcommand(example.name(), spec);
    }
    return launcher
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((error, unused) -> report(error))
        .execute(args);
  }

  @Override
  public void run() {
    commandLine.usage(commandLine.getOut());
  }

  private static int report(ParameterException error) {
    CommandLine command = error.getCommandLine();
    String message = String.valueOf(error.getMessage()).replaceAll("\\R", " ");
    command.getErr().println(command.getCommandName() + ": " + message + " (see --help)");
    return ExitCode.USAGE;
  }
}
