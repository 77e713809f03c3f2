package dev.phalanx.battle.cli;

import static java.util.Objects.requireNonNull;

import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.battle.Battle;
import dev.phalanx.battle.Match;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.scenario.Scenario;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.battle.view.Scene;
import dev.phalanx.battle.view.Still;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Runs a battle, writes what was asked for, and reports. */
@Command(name = "run", description = "Runs a battle.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
  private static final int DEFAULT_AGENTS = 100_000;
  // A frame of a match may hold nine steps.
  private static final int DEFAULT_MATCH_AGENTS = 2_000;
  private static final int DEFAULT_TICKS = 600;
  private static final int MAX_THREADS = 256;
  private static final int MAX_FPS = 1000;

  @Spec @Nullable CommandSpec spec;

  @Option(
      names = "--agents",
      paramLabel = "N",
      description =
          "Agents in both armies (default: "
              + DEFAULT_AGENTS
              + ", or "
              + DEFAULT_MATCH_AGENTS
              + " with --host).")
  @Nullable Integer agents;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description =
          "Steps of 1/60 s to run (default: " + DEFAULT_TICKS + ", or until the window is closed).")
  @Nullable Integer ticks;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the battle (default: 1).")
  @Nullable Long seed;

  @Option(
      names = "--scenario",
      paramLabel = "FILE",
      description = "Armies and units, from a YAML or JSON file.")
  @Nullable Path scenario;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads that work on a step (default: the cores).")
  int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--fps",
      paramLabel = "N",
      description = "Display frames per simulated second (default: 60).")
  int fps = Battle.STEPS_PER_SECOND;

  @Option(names = "--json", description = "Print the report as one JSON object.")
  boolean json;

  @Option(
      names = "--load",
      paramLabel = "FILE",
      description = "Start from a save, and run --ticks more.")
  @Nullable Path load;

  @Option(names = "--save", paramLabel = "FILE", description = "Save the battle at the end.")
  @Nullable Path save;

  @Option(names = "--png", paramLabel = "FILE", description = "Draw the last frame.")
  @Nullable Path png;

  @Option(
      names = "--window",
      description = "Watch it: drag to pan, wheel to zoom, right-drag to order, space to pause.")
  boolean window;

  @Mixin MatchOptions match = new MatchOptions();

  @Mixin DebugOptions debug = new DebugOptions();

  @Override
  public Integer call() {
    checkFlags();
    try {
      Report report = run();
      requireNonNull(spec).commandLine().getOut().println(json ? report.toJson() : report.toText());
      return ExitCode.OK;
    } catch (OutOfMemoryError | ProcessorException e) {
      if (e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError) {
        throw new Refusal("Out of memory. Give fewer --agents, or give java a larger -Xmx.", e);
      }
      throw e;
    }
  }

  private Report run() {
    Scenario armies = scenario == null ? ScenarioFile.standard() : ScenarioFile.read(scenario);
    Scene scene = new Scene();
    OpsAudit audit = new OpsAudit(window || png != null ? scene : null);
    try (Battle battle = new Battle(armies, audit, threads)) {
      scene.keepTimeBy(() -> battle.world().clock().time());
      if (load != null) {
        restore(battle.world(), load);
      } else if (!match.bringsArmies()) {
        deploy(battle);
      }
      Runner runner = play(battle, scene);
      if (save != null) {
        new Output("--save", save).write(battle.world().snapshot()::writeTo);
      }
      if (png != null) {
        new Output("--png", png).write(file -> writePng(Still.of(battle, scene), file));
      }
      return Report.of(battle.world(), audit, runner, threads);
    }
  }

  private Runner play(Battle battle, Scene scene) {
    PrintWriter messages = requireNonNull(spec).commandLine().getErr();
    // With nothing to deliver, a battle that is being debugged waits for its page and has no end.
    boolean isForDebugging =
        debug.isOn()
            && !match.isLive()
            && ticks == null
            && !window
            && !json
            && save == null
            && png == null;
    boolean hasNoEnd = window || isForDebugging || match.bringsArmies();
    int most = ticks != null ? ticks : hasNoEnd ? Integer.MAX_VALUE : DEFAULT_TICKS;
    try (Driver driver = driverOf(battle, most, messages)) {
      debug.attach(battle.world(), isForDebugging, messages);
      Runner runner = new Runner(battle, driver, fps);
      if (window) {
        runner.runInWindow(scene);
      } else {
        runner.runUnseen(json || !Ansi.AUTO.enabled() ? null : messages, most);
      }
      return runner;
    }
  }

  private Driver driverOf(Battle battle, int most, PrintWriter messages) {
    if (match.replay != null) {
      return new ReplayDriver(battle, match.replay, most, messages);
    }
    return match.isLive()
        ? new MatchDriver(battle, match, most, messages)
        : new LoneDriver(battle, most);
  }

  private void checkFlags() {
    checkRange("--agents", agents, Battle.MIN_AGENTS, Battle.MAX_AGENTS);
    checkRange("--ticks", ticks, match.host == null ? 0 : Match.INPUT_DELAY, Integer.MAX_VALUE);
    checkRange("--threads", threads, 1, MAX_THREADS);
    checkRange("--fps", fps, 1, MAX_FPS);
    checkRange("--debug", debug.port, 0, DebugOptions.MAX_PORT);
    String conflict = conflict();
    if (conflict != null) {
      throw new ParameterException(requireNonNull(spec).commandLine(), conflict);
    }
    Path recording = match.record != null ? match.record : match.replay;
    if (recording != null && (isSame(recording, save) || isSame(recording, png))) {
      throw new Refusal(
          "The output would overwrite the recording " + recording + ". Give it another file.");
    }
    if (png != null && (isSame(png, save) || isSame(png, load))) {
      throw new Refusal(
          "The picture would overwrite the save " + png + ". Give --png another file.");
    }
    if (scenario != null && (isSame(scenario, save) || isSame(scenario, png))) {
      throw new Refusal(
          "The output would overwrite the scenario " + scenario + ". Give it another file.");
    }
    if (save != null) {
      new Output("--save", save).check();
    }
    if (png != null) {
      new Output("--png", png).check();
    }
    if (window) {
      checkDisplay();
    } else {
      // A picture needs no display, so a broken one must not stop it.
      System.setProperty("java.awt.headless", "true");
    }
  }

  private @Nullable String conflict() {
    if (debug.editable && !debug.isOn()) {
      return "--edit needs --debug. Give both.";
    }
    if (debug.editable && (match.isLive() || match.replay != null)) {
      return "--edit would change a match that must be the same for all. Leave it out.";
    }
    if (match.bringsArmies() && (agents != null || seed != null || load != null)) {
      return "The armies come from the host or the recording. Leave out --agents, --seed and --load.";
    }
    return match.conflict();
  }

  private void checkRange(String flag, @Nullable Integer value, int min, int max) {
    if (value != null && (value < min || value > max)) {
      throw new ParameterException(
          requireNonNull(spec).commandLine(),
          flag + " is " + value + ". Give " + min + " to " + max + ".");
    }
  }

  private void deploy(Battle battle) {
    int usual = match.isLive() ? DEFAULT_MATCH_AGENTS : DEFAULT_AGENTS;
    try {
      battle.deploy(agents == null ? usual : agents, seed == null ? 1 : seed);
    } catch (IllegalArgumentException e) {
      throw new Refusal(
          "Cannot draw the armies up. Give fewer --agents, or larger regiments. " + e.getMessage(),
          e);
    }
  }

  private void restore(World world, Path file) {
    try {
      world.restore(Snapshot.readFrom(file));
    } catch (NoSuchFileException e) {
      throw new Refusal(
          "Cannot load " + file + ": there is no such file. Give --load one that --save wrote.", e);
    } catch (IOException | IllegalArgumentException | IllegalStateException e) {
      throw new Refusal("Cannot load " + file + ": " + e.getMessage(), e);
    }
    Battlefield field = world.subsystem(Battlefield.class);
    if (field.deployed() == 0) {
      throw new Refusal(
          "Cannot load " + file + ": it holds no battle. Give --load one that --save wrote.");
    }
    if ((agents != null && agents != field.deployed())
        || (seed != null && seed != field.dice().seed())) {
      throw new Refusal(
          file
              + " was begun with --agents "
              + field.deployed()
              + " --seed "
              + field.dice().seed()
              + ". Give the same, or leave them out.");
    }
  }

  private static void checkDisplay() {
    String message = "--window needs a display, and none can be reached. Use --png FILE instead.";
    try {
      if (GraphicsEnvironment.isHeadless()
          || GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length == 0) {
        throw new Refusal(message);
      }
    } catch (AWTError | LinkageError e) {
      throw new Refusal(message, e);
    }
  }

  private static void writePng(BufferedImage image, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
  }

  private static boolean isSame(Path one, @Nullable Path other) {
    return other != null
        && one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
  }
}
