package dev.phalanx.zones;

import static java.util.Objects.requireNonNull;

import dev.phalanx.zones.cluster.Node;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The jar's entry point: one node, which starts, joins or resumes a run. */
@Command(
    name = "zones",
    description = "Runs a crowd that is cut into zones, in one process or across several.",
    showDefaultValues = true,
    sortOptions = false)
public final class Launcher implements Callable<Integer> {
  @Mixin final PlanOptions planOptions = new PlanOptions();
  @Mixin final NetworkOptions network = new NetworkOptions();

  @Option(
      names = "--folder",
      paramLabel = "FOLDER",
      description = "Holds the checkpoints, and is shared by all nodes. Without it, none are kept.")
  @Nullable Path shared;

  @Option(names = "--nodes", paramLabel = "N", description = "Wait for this many before starting.")
  int nodes = 1;

  @Option(
      names = "--resume",
      description = "Go on with the run in the folder, once all its nodes have stopped.")
  boolean resume;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private final CommandLine command;

  private Launcher() {
    command = new CommandLine(this);
  }

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine command = new Launcher().command;
    return command
        .setExpandAtFiles(false)
        .setParameterExceptionHandler((error, args) -> refuse(command, error))
        .setExecutionExceptionHandler((error, unused, parsed) -> report(command, error));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    checkFlags();
    boolean isNew = !resume && network.peers.isEmpty();
    Plan plan = isNew ? newPlan() : existingPlan();
    RunFolder folder = new RunFolder(shared != null ? shared : Files.createTempDirectory("zones"));
    PrintWriter out = command.getOut();
    if (!network.isLoopback()) {
      command.getErr().println("zones: whoever can reach this node can join it. See docs/zones.md");
    }
    try (Node node = new Node(plan, folder, network.host, network.port, network.peers)) {
      if (shared == null) {
        node.afterStop(() -> delete(folder));
      }
      if (isNew) {
        folder.begin(plan);
      }
      node.start(nodes);
      out.println(
          "Listening on "
              + node.address()
              + (nodes > 1 ? ", waiting for " + nodes + " nodes" : ""));
      Progress.followToTheEnd(node, plan, folder, out);
    }
    return ExitCode.OK;
  }

  private void checkFlags() {
    Usage.checkRange("--nodes", nodes, 1, 10_000);
    Usage.check(
        network.peers.isEmpty() || (!resume && nodes == 1),
        "--resume and --nodes are for the first node. Leave them out with --join");
    for (String flag : new String[] {"--join", "--resume", "--nodes", "--host", "--port"}) {
      Usage.check(
          shared != null || !command.getParseResult().hasMatchedOption(flag),
          "%s needs --folder, which all nodes share",
          flag);
    }
    Usage.check(
        shared == null || Files.isDirectory(shared) || !Files.exists(shared),
        "--folder %s is a file. Name a folder",
        String.valueOf(shared));
    network.check();
  }

  private Plan newPlan() throws IOException {
    if (shared != null) {
      RunFolder folder = new RunFolder(shared);
      Usage.check(
          !folder.hasPlan(),
          "--folder %s holds another run. Name a new folder, or go on with that run by --join or --resume",
          shared);
      Usage.check(folder.isEmpty(), "--folder %s is not empty. Name a new folder", shared);
    }
    return planOptions.newPlan();
  }

  private Plan existingPlan() throws IOException {
    RunFolder folder = new RunFolder(requireNonNull(shared));
    Usage.check(
        folder.hasPlan(),
        "--folder %s holds no run. Name the folder that a first node was started in",
        folder.path());
    Plan plan = folder.plan();
    PlanOptions.checkAgainst(plan, command);
    return plan;
  }

  private static void delete(RunFolder folder) {
    try {
      folder.delete();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int refuse(CommandLine command, Exception error) {
    command.getErr().println("zones: " + error.getMessage() + " (see --help)");
    return ExitCode.USAGE;
  }

  private static int report(CommandLine command, Exception error) throws Exception {
    if (error instanceof Usage) {
      return refuse(command, error);
    }
    if (error instanceof IOException) {
      // The message of a FileSystemException may be no more than a path.
      command
          .getErr()
          .println("zones: " + (error instanceof FileSystemException ? error : error.getMessage()));
      return ExitCode.SOFTWARE;
    }
    throw error;
  }
}
