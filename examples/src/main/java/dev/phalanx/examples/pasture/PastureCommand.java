package dev.phalanx.examples.pasture;

import picocli.CommandLine.Command;

@Command(
    name = "pasture",
    description = "Replication: a server and its clients, as separate processes.",
    subcommands = {ServerCommand.class, ClientCommand.class})
public final class PastureCommand {
  PastureCommand() {}
}
