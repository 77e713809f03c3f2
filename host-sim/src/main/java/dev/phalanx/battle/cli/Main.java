package dev.phalanx.battle.cli;

import dev.phalanx.gameplay.config.ConfigException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The jar's entry point. Whatever the user can mend is reported in one line. */
@Command(
    name = "host-sim",
    description = "Phalanx's mass battle.",
    subcommands = {RunCommand.class, ScenarioCommand.class})
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  private Main() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (error, args) ->
                report(
                    error.getCommandLine(), error.getMessage() + " (see --help)", ExitCode.USAGE))
        .setExecutionExceptionHandler(
            (error, command, parsed) -> {
              if (error instanceof Refusal || error instanceof ConfigException) {
                return report(command, String.valueOf(error.getMessage()), ExitCode.SOFTWARE);
              }
              throw error;
            });
  }

  private static int report(CommandLine command, String message, int exitCode) {
    command.getErr().println("host-sim: " + message.replaceAll("\\s*\\R\\s*", " "));
    return exitCode;
  }
}
